import { expect, forceDice, settled, test } from "../support/table.ts";
import { answer, card, d10, d100, expectRating, fill, muster, placeTokens, request, roll, rollCount } from "./cards.ts";
import { button, createActor, dialog, MAREN, notifications, ODILE } from "./cast.ts";

const REFUSED = "The server refused the write.";
const refuse = (host, wanted) => host.refuseWrites(({ type }) => type === wanted);

async function expectTold(page) {
  await expect(notifications(page).last()).toContainText(`That did not work: ${REFUSED}`);
  await settled(page);
  await page.evaluate(() => ui.notifications.clear());
}

test.beforeEach(({ host: _, expectError }) => expectError(REFUSED));

test("a roll, gain or Undo that is not saved says so, and can be tried again", async ({ gm, host }) => {
  const maren = await createActor(gm, MAREN);
  const asked = await request(gm, [maren], "Sword");
  refuse(host, "ChatMessage");
  await forceDice(gm, d100(50), ...d10(7));
  await button(card(gm, asked), "Roll for Maren").click();
  await expectTold(gm);
  await expectRating(gm, maren, "Sword").toBe(42);

  refuse(host, "Item");
  const id = await answer(gm, asked, "Maren", [d100(50), ...d10(7)]);
  await expectTold(gm);
  await expect(card(gm, id)).toContainText("Not on the sheet yet");
  host.refuseWrites(false);
  await button(card(gm, id), "Apply").click();
  await expectRating(gm, maren, "Sword").toBe(43);

  refuse(host, "Item");
  await button(card(gm, id), "Undo").click();
  await expectTold(gm);
  await expect(button(card(gm, id), "Undo")).toBeVisible();
  await expectRating(gm, maren, "Sword").toBe(43);
});

test("a correction that can take back only one of two gains takes back neither", async ({ gm, host }) => {
  const maren = await createActor(gm, MAREN);
  const id = await roll(gm, maren, "Sword", [d100(51), ...d10(9, 9)]);
  refuse(host, "Actor");
  await button(card(gm, id), "Correct").click();
  await fill(gm, { Modifier: "-20" });
  await button(dialog(gm), "Correct").click();
  await expectTold(gm);
  await expect(card(gm, id)).toContainText("MCS 51");
  await expectRating(gm, maren, "Sword").toBe(43);
  await expectRating(gm, maren, "strength").toBe(56);

  host.refuseWrites(false);
  await button(dialog(gm), "Correct").click();
  await expectRating(gm, maren, "Sword").toBe(42);
  await expectRating(gm, maren, "strength").toBe(55);
});

test("no card stays for Focus or initiative that could not be saved", async ({ gm, host }) => {
  const daze = { name: "Daze", type: "factionsAbility", system: { skill: "notice", cost: 2 } };
  const odile = await createActor(gm, {
    ...ODILE,
    system: { focus: { value: 5, max: 5 } },
    items: [...ODILE.items, daze],
  });
  await placeTokens(gm, await createActor(gm, MAREN), { name: "Maren" });
  await muster(gm);

  refuse(host, "Actor");
  await roll(gm, odile, "Daze", d10(2, 7));
  await expectTold(gm);
  refuse(host, "Combatant");
  await gm.evaluate(async () => void (await game.combat.rollAll()));
  await expectTold(gm);
  expect(await rollCount(gm)).toBe(0);
});
