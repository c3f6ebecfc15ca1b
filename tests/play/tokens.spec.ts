// Which name and secrecy a roll takes from the tokens of its actor.
import { expect, forceDice, say, test } from "../support/table.ts";
import { answer, card, d10, oppose, placeTokens, request, roll, select } from "./cards.ts";
import { button, cards, clickRoll, createActor, dialog, NIX, ODILE, openSheet } from "./cast.ts";

const COUNT = { ...NIX, name: "Count Orlo" };

test("a linked token's name stands for its actor on every route", async ({ gm, player1 }) => {
  const count = await createActor(gm, COUNT);
  await placeTokens(gm, count, { name: "Stranger", actorLink: true });
  const first = await roll(player1, await createActor(gm, ODILE, { Player1: "OWNER" }), "Notice", d10(2, 3));
  await oppose(gm, first, d10(2, 9));
  await roll(gm, count, "Notice", d10(2, 3));
  await select(gm, "Stranger");
  await forceDice(gm, ...d10(2, 3));
  await say(gm, "/check Notice");
  await clickRoll(await openSheet(gm, count), "Notice", ...d10(2, 3));
  await expect(cards(player1)).toContainText(Array(5).fill("Stranger"));
  expect(await player1.locator("#chat").innerHTML()).not.toContain("Orlo");
});

test("a linked actor rolls in secret while all of its tokens, or the selected one, are hidden", async ({
  gm,
  player1,
}) => {
  const count = await createActor(gm, COUNT);
  const sheet = await openSheet(gm, count);
  await placeTokens(gm, count, { name: "Shadow", actorLink: true, hidden: true });
  await clickRoll(sheet, "Notice", ...d10(2, 3));
  await placeTokens(gm, count, { name: "Stranger", actorLink: true });
  await clickRoll(sheet, "Notice", ...d10(2, 3));
  await select(gm, "Shadow");
  await clickRoll(sheet, "Notice", ...d10(2, 3));
  await expect(cards(player1)).toContainText(["is private", "Stranger", "is private"]);
});

test("a GM opposes with the scene's tokens first, and never with their pattern", async ({ gm }) => {
  await createActor(gm, ODILE, { Player1: "OWNER" });
  await placeTokens(gm, await createActor(gm, { ...NIX, type: "factionsNpc" }), { name: "Guard" }, { name: "Guard" });
  const first = await roll(gm, await createActor(gm, COUNT), "Notice", d10(2, 3));
  await button(card(gm, first), "Oppose").click();
  await expect(dialog(gm).getByLabel("Who").locator("option")).toHaveText(["Guard (1)", "Guard (2)", "Odile"]);
});

test("a token keeps its secret on another scene, and when it is hidden after being asked", async ({ gm, player1 }) => {
  const count = await createActor(gm, COUNT);
  await placeTokens(gm, count, { name: "Stranger", actorLink: true });
  const asked = await request(gm, [count], "Notice");
  await gm.evaluate(async () => {
    await canvas.scene.tokens.getName("Stranger").update({ hidden: true });
    await (await Scene.implementation.create({ name: "Crypt" })).activate();
  });
  await answer(gm, asked, "Stranger", d10(2, 3));
  await roll(gm, count, "Notice", d10(2, 3));
  await expect(cards(player1)).toContainText(["Answered", "is private", "is private"]);
});
