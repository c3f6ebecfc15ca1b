// Any user can write anything into a message of their own.
import { expect, reload, settled, test } from "../support/table.ts";
import { answer, card, change, correct, d10, d100, expectRating, oppose, request, roll } from "./cards.ts";
import { button, createActor, faeSkill, MAREN, ODILE } from "./cast.ts";

/** Posts a copy of a message with these changes, as this page's user. */
async function counterfeit(page, id, changes = {}) {
  await page.waitForFunction((id) => game.messages.has(id), id);
  return page.evaluate(
    async ([id, changes]) => {
      const data = foundry.utils.mergeObject(game.messages.get(id).toObject(), { ...changes, author: game.user.id });
      return (await ChatMessage.implementation.create(data)).id;
    },
    [id, changes],
  );
}

test("a card for someone else's actor counts for nothing and offers nothing", async ({ gm, player1, player2 }) => {
  const maren = await createActor(gm, MAREN, { Player1: "OWNER" });
  const asked = await request(gm, [maren], "Sword");
  const real = await roll(player1, maren, "Sword", [d100(50), ...d10(7)]);
  const forged = [await counterfeit(player2, real, { "system.replyTo": asked }), await counterfeit(player2, asked)];
  for (const id of forged) {
    await expect(card(gm, id)).toContainText("counts for nothing");
    await expect(card(gm, id).locator(".message-content button")).toHaveCount(0);
  }
  await expect(card(gm, asked)).toContainText("0 of 1 answered");
  await answer(player1, asked, "Maren", [d100(10)]);
  await expect(card(gm, asked)).toContainText("10 against 52");
  await expectRating(gm, maren, "Sword").toBe(43);
});

test("a malformed card shows a notice, and spoils neither the log nor the card that it answers", async ({
  gm,
  player1,
}) => {
  const maren = await createActor(gm, MAREN, { Player1: "OWNER" });
  const odile = await createActor(gm, ODILE, { Player1: "OWNER" });
  const asked = await request(gm, [maren], "Sword");
  const test = await roll(player1, maren, "Sword", [d100(20)]);
  const check = await roll(player1, odile, "Notice", d10(2, 3));
  const bad = [
    await counterfeit(player1, test, { "system.record.roll": 0, "system.replyTo": asked }),
    await counterfeit(player1, test, { "system.record.dice.skill": 99, "system.replyTo": asked }),
    await counterfeit(player1, test, { "system.party.uuid": odile, "system.record.dice.attribute": 9 }),
    await counterfeit(player1, check, { "system.record.pool": [], "system.replyTo": check }),
    await counterfeit(player1, check, { "system.record.dots": 1e9 }),
    await counterfeit(player1, check, { "system.record.pool": [10, 10] }),
    await counterfeit(gm, asked, { "system.game": "chess" }),
    await player1.evaluate(async () => (await ChatMessage.implementation.create({ type: "faeRoll" })).id),
  ];
  await counterfeit(player1, check, { "system.party.uuid": "..", "system.replyTo": test });
  await counterfeit(player1, test, { "system.party.uuid": "Actor", "system.replyTo": asked });
  await settled(gm, player1);
  await reload(gm);
  for (const id of bad) await expect(card(gm, id)).toContainText("This card cannot be read");
  await expect(button(card(gm, asked), "Roll for Maren")).toBeVisible();
  await expect(card(gm, test)).toContainText("Margin 20");
  await expect(card(gm, check)).toContainText("Total 9");
});

test("markup in names and labels stays text on every card and dialog", async ({ gm }) => {
  const name = `<img src=x onerror="throw 1">[[1d6]] & 'Co'`;
  const actor = { ...MAREN, name, items: [faeSkill(`<u>${name}`, 42)] };
  const [first, second] = [await createActor(gm, actor), await createActor(gm, actor)];
  const asked = await request(gm, [first], `<u>${name}`, { modifier: [{ label: `<s>${name}`, value: 1 }] });
  const id = await answer(gm, asked, name, [d100(50), ...d10(7)]);
  await oppose(gm, id, [d100(10)]);
  await correct(gm, id, { Modifier: "0" });
  await change(gm, second);
  await button(card(gm, id), "Oppose").click();
  await expect(card(gm, id)).toContainText(`<u>${name} 42 → 43`);
  await expect(card(gm, id)).toContainText(`<s>${name}`);
  await expect(card(gm, id)).toContainText(`${name} wins by 40`);
  await expect(gm.locator(".ff-card :is(img[src=x], u, s, .inline-roll), #notifications img")).toHaveCount(0);
});
