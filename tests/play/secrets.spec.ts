// Every kind of card, in every message mode, as its roller, another player and the GM see it.
import { expect, settled, test } from "../support/table.ts";
import { answer, card, correct, d10, d100, oppose, request, roll } from "./cards.ts";
import { createActor, faeSkill, MAREN, ODILE, openSheet } from "./cast.ts";

const READERS = { public: ["roller", "other", "gm"], gm: ["roller", "gm"], blind: ["gm"], self: ["roller"] };

const ARMED = {
  ...MAREN,
  items: [
    faeSkill("Sword", 42),
    faeSkill("Feint", 20, "strength", { support: "sword" }),
    { name: "Blade", type: "faeWeapon", system: { skill: "sword", damage: 10 } },
  ],
};
const GIFTED = {
  ...ODILE,
  items: [
    ...ODILE.items,
    {
      name: "Daze",
      type: "factionsAbility",
      system: { skill: "notice", cost: 0, difficulty: 9, resistance: "Notice" },
    },
  ],
};

const rolled =
  (name, options = {}) =>
  async ({ roller, uuid, messageMode }, dice) => [await roll(roller, uuid, name, dice, { ...options, messageMode })];

const requested =
  (name, options = {}) =>
  async ({ gm, roller, uuid, rival, actor, messageMode }, dice) => {
    // A verdict that is hidden from the only one who sees the roll is refused.
    const hidden = options.hidden && messageMode !== "self";
    const id = await request(gm, [uuid, rival], name, { ...options, hidden, messageMode });
    return [await answer(roller, id, actor.name, dice), id];
  };

const opposing =
  (name, firstDice, label) =>
  async ({ other, roller, rival, messageMode }, dice) => {
    const id = await roll(other, rival, name, firstDice, { messageMode: "public" });
    const mode = await roller.evaluate((mode) => _loc(CONFIG.ChatMessage.modes[mode].label), messageMode);
    return [await oppose(roller, id, dice, { "Message mode": mode }, label), id];
  };

const opposed =
  (name, answerDice) =>
  async ({ other, roller, uuid, messageMode }, dice) => {
    const id = await roll(roller, uuid, name, dice, { messageMode: "public" });
    const reply = await oppose(other, id, answerDice, {});
    await roller.evaluate(
      async ([id, mode]) => {
        await game.messages.get(id).update(ChatMessage.implementation.applyMode({}, mode));
      },
      [id, messageMode],
    );
    return [id, reply];
  };

const corrected = (name, options) => async (table, dice) => {
  const { gm, roller, uuid, rival, actor, messageMode } = table;
  const id = await request(gm, [uuid, rival], name, { ...options, messageMode });
  const reply = await answer(roller, id, actor.name, dice);
  await correct(gm, id, { Modifier: "+1" });
  return [reply, id];
};

// Each is played twice, with dice that differ in all that they can. Whoever may not know must see no difference.
const FAE = [[d100(51), ...d10(9, 9)], [d100(100)]];
const FACTIONS = [d10(10, 4, 7), d10(2, 3)];
const KINDS = [
  ["a test", ARMED, rolled("Sword"), FAE],
  ["a weapon's blow", ARMED, rolled("Blade"), FAE],
  [
    "a supported test",
    ARMED,
    rolled("Feint"),
    [
      [d100(50), d100(78), ...d10(9, 9)],
      [d100(90), d100(90)],
    ],
  ],
  ["a requested test", ARMED, requested("Sword"), FAE],
  ["an opposing test", ARMED, opposing("Sword", [d100(20)]), FAE],
  ["a check", GIFTED, rolled("Notice", { difficulty: 12 }), FACTIONS],
  ["an ability", GIFTED, rolled("Daze"), FACTIONS],
  ["a check against a hidden Difficulty", GIFTED, requested("Notice", { difficulty: 12, hidden: true }), FACTIONS],
  ["a corrected check", GIFTED, corrected("Notice", { difficulty: 12 }), FACTIONS],
  ["an opposed check", GIFTED, opposed("Notice", d10(5, 6)), FACTIONS],
  ["a resistance", GIFTED, opposing("Daze", d10(5, 7), "Resist"), FACTIONS],
];

/** The whole page, attributes and typed values included, less the ids and times that differ from card to card. */
function screen(page) {
  return page.evaluate(() => {
    const body = document.body.cloneNode(true);
    for (const time of body.querySelectorAll("time")) time.remove();
    const typed = [...document.querySelectorAll("input")].map(({ value }) => value);
    return game.messages.contents.reduce((html, { id }) => html.replaceAll(id, ""), body.outerHTML + typed.join());
  });
}

for (const actor of [ARMED, GIFTED]) {
  for (const [messageMode, readers] of Object.entries(READERS)) {
    test(`${actor.name}'s ${messageMode} rolls show to ${readers.join(", ")} and nobody else`, async ({
      gm,
      player1,
      player2,
    }) => {
      test.slow();
      const pages = { gm, roller: player1, other: player2 };
      const uuid = await createActor(gm, actor, { Player1: "OWNER", Player2: "OBSERVER" });
      const rival = await createActor(gm, { ...actor, name: "Rival" }, { Player2: "OWNER" });
      const outsiders = Object.keys(pages).filter((seat) => !readers.includes(seat));
      for (const seat of outsiders) await openSheet(pages[seat], uuid);

      for (const [kind, , play, throws] of KINDS.filter(([, player]) => player === actor)) {
        const screens = [];
        // A public roll changes the sheet, and has no outsiders to compare two throws for.
        for (const dice of outsiders.length ? throws : throws.slice(1)) {
          await gm.evaluate(
            async () => void (await ChatMessage.implementation.deleteDocuments([...game.messages.keys()])),
          );
          const [id] = await play({ ...pages, uuid, rival, actor, messageMode }, dice);
          await settled(gm, player1, player2);
          for (const seat of readers) await expect(card(pages[seat], id), `${kind}, for ${seat}`).toContainText("d10");
          for (const seat of outsiders) {
            await expect(card(pages[seat], id).locator(".message-content")).toHaveText("This roll is private.");
          }
          screens.push(await Promise.all(outsiders.map((seat) => screen(pages[seat]))));
        }
        for (const [index, seat] of outsiders.entries()) {
          expect(screens[0][index], `${kind}, for ${seat}`).toBe(screens[1][index]);
        }
      }
    });
  }
}
