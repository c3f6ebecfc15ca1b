// The module is faked: these test what we hand it, and that nothing of ours shows a result while it rolls.
import { expect, forceDice, settled, test } from "../support/table.ts";
import { answer, card, change, d10, d100, expectRating, muster, oppose, placeTokens, request, roll } from "./cards.ts";
import { createActor, MAREN, ODILE, openSheet } from "./cast.ts";

/** It has no `showForRoll`, which would throw the dice of a message a second time. */
function fakeModule() {
  const waiting = [];
  game.dice3d = { waitFor3DAnimationByMessageID: () => new Promise((land, fail) => waiting.push({ land, fail })) };
  globalThis.endThrow = (how) => waiting.splice(0).forEach((entry) => entry[how](true));
}

const install = (...pages) => Promise.all(pages.map((page) => page.evaluate(fakeModule)));
const land = (...pages) => Promise.all(pages.map((page) => page.evaluate(() => endThrow("land"))));

/** The dice of the last message, as `face@throw`. */
const handedOver = (page) =>
  page.evaluate(() =>
    game.messages.contents
      .at(-1)
      .rolls.flatMap(({ dice }) => dice)
      .flatMap(({ results, options }) => results.map(({ result }) => `${result}@${options.rollOrder ?? 0}`)),
  );

async function startRoll(page, uuid, name, dice) {
  await forceDice(page, ...dice);
  const id = await page.evaluate(
    (args) =>
      new Promise((resolve) => {
        Hooks.once("createChatMessage", ({ id }) => resolve(id));
        game.system.api.roll(...args);
      }),
    [uuid, name],
  );
  await settled(page);
  return id;
}

test("a request and a contest show a result only once its dice, each thrown once, have landed", async ({
  gm,
  player1,
}) => {
  const odile = await createActor(gm, ODILE, { Player1: "OWNER" });
  const first = await roll(gm, await createActor(gm, { ...ODILE, name: "Rival" }), "Notice", d10(2, 3));
  const asked = await request(gm, [odile], "Notice", { difficulty: 12 });
  await settled(gm, player1);
  await install(gm, player1);

  await answer(player1, asked, "Odile", d10(10, 4, 7));
  await expect(card(gm, asked)).toContainText("Rolling");
  expect(await handedOver(gm)).toEqual(["10@0", "4@0", "7@1"]);
  await expect(card(gm, asked)).not.toContainText(/23|succe/i);
  await land(gm, player1);
  await expect(card(gm, asked)).toContainText(/1 succeeds.*Total 23/s);

  await oppose(player1, first, d10(5, 6));
  await expect(card(gm, first)).toContainText("Rolling");
  await land(gm, player1);
  await expect(card(gm, first)).toContainText("Odile wins by 3");
});

test("a gain waits for its dice, survives a failed animation, and is dropped with a deleted card", async ({ gm }) => {
  const maren = await createActor(gm, MAREN);
  const rating = (await openSheet(gm, maren)).getByLabel("Rating of Sword");
  await install(gm);
  await startRoll(gm, maren, "Sword", [d100(50), ...d10(7)]);
  expect(await handedOver(gm)).toEqual(["50@0", "7@2"]);
  await expect(rating).toHaveValue("42");
  await gm.evaluate(() => endThrow("fail"));
  await expect(rating).toHaveValue("43");

  await change(gm, `ChatMessage.${await startRoll(gm, maren, "Sword", [d100(50), ...d10(7)])}`);
  await land(gm);
  await settled(gm);
  await expectRating(gm, maren, "Sword").toBe(43);
});

test("the tracker waits for the dice, and minds nobody leaving meanwhile", async ({ gm }) => {
  await placeTokens(gm, await createActor(gm, MAREN), { name: "Left" }, { name: "Right" });
  await muster(gm);
  await install(gm);
  await forceDice(gm, d100(20), d100(30));
  await gm.evaluate(
    () => new Promise((resolve) => (Hooks.once("createChatMessage", () => resolve()), game.combat.rollAll())),
  );
  await gm.evaluate(async () => void (await game.combat.combatants.contents[0].delete()));
  const scores = () => gm.evaluate(() => game.combat.turns.map(({ initiative }) => initiative));
  expect(await scores()).toEqual([null]);
  await land(gm);
  await expect.poll(scores).toEqual([30]);
});

test("a blind roll's dice are handed over as blind, and a card is the same without the module", async ({
  gm,
  player1,
}) => {
  const [maren, odile] = [await createActor(gm, MAREN, { Player1: "OWNER" }), await createActor(gm, ODILE)];
  const plain = await roll(gm, odile, "Notice", d10(10, 4, 7));
  await install(gm, player1);
  const animated = await startRoll(gm, odile, "Notice", d10(10, 4, 7));
  const drawn = (id) => card(gm, id).locator(".message-content").innerHTML();
  expect(await drawn(animated)).toBe(await drawn(plain));

  // The module shows a message's dice to those who may see its content.
  const blind = await roll(player1, maren, "Sword", [d100(52), ...d10(7)], { messageMode: "blind" });
  const secrecy = (id) => [game.messages.get(id).blind, game.messages.get(id).isContentVisible];
  expect(await player1.evaluate(secrecy, blind)).toEqual([true, false]);
  await expectRating(player1, maren, "Sword").toBe(42);
});
