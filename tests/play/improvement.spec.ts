import { expect, reload, settled, test } from "../support/table.ts";
import {
  card,
  change,
  configure,
  correct,
  d10,
  d100,
  expectRating,
  fill,
  placeTokens,
  roll,
  select,
  setRule,
  submit,
} from "./cards.ts";
import { BRUTUS, button, clickRoll, createActor, faeActor, faeSkill, MAREN, notifications, openSheet } from "./cast.ts";
import { toggleEditing } from "./sheet-actions.ts";

const OWNER = { Player1: "OWNER" };

test("a near roll earns the skill's die, an exact one the Attribute's too, and the sheet lists the gains", async ({
  gm,
}) => {
  const brutus = await createActor(gm, BRUTUS);
  const near = card(gm, await roll(gm, brutus, "Sword", [d100(36), ...d10(4)]));
  await expect(near).toContainText("Failure");
  await expect(near).toContainText("Sword 25 → 26");
  await expect(near).toContainText("must beat 3");

  const exact = card(gm, await roll(gm, brutus, "Sword", [d100(36), ...d10(3, 7)]));
  await expect(exact).toContainText("No gain");
  await expect(exact).toContainText("Strength 63 → 64");
  await expect(card(gm, await roll(gm, brutus, "Sword", [d100(39)]))).not.toContainText("must beat");
  await expect(card(gm, await roll(gm, brutus, "Strength", [d100(69)]))).not.toContainText("must beat");
  await expect(card(gm, await roll(gm, brutus, "Reaction", [d100(54)]))).not.toContainText("must beat");
  await expect(card(gm, await roll(gm, brutus, "Strength", [d100(68), ...d10(7)]))).toContainText("Strength 64 → 65");

  await expectRating(gm, brutus, "Sword").toBe(26);
  await expectRating(gm, brutus, "strength").toBe(65);
  await expect((await openSheet(gm, brutus)).locator(".ff-gains li")).toHaveCount(3);
});

test("a gain can be the die's excess, or what the GM enters, by the rule in force when it was rolled", async ({
  gm,
  player1,
}) => {
  const maren = await createActor(gm, MAREN, OWNER);
  await setRule(gm, "improvementGain", "difference");
  await settled(gm, player1);
  await expect(card(gm, await roll(player1, maren, "Sword", [d100(50), ...d10(7)]))).toContainText("Sword 42 → 45");

  await setRule(gm, "improvementGain", "manual");
  await settled(gm, player1);
  const id = await roll(player1, maren, "Sword", [d100(55), ...d10(2)]);
  await setRule(gm, "improvementGain", "one");
  await expect(card(player1, id)).toContainText("The GM enters any gain");
  await expect(button(card(player1, id), "Apply")).toBeHidden();

  const amount = card(gm, id).getByRole("textbox");
  await amount.fill("lots");
  await button(card(gm, id), "Apply").click();
  await expect(notifications(gm)).toContainText("must be a whole number");
  await amount.fill("2");
  await amount.press("Enter");
  await expect(card(player1, id)).toContainText("Sword 45 → 47");
  await expectRating(player1, maren, "Sword").toBe(47);
});

test("a gain waits for release if someone who reads the sheet cannot see the card", async ({ gm, player1 }) => {
  const maren = await createActor(gm, MAREN, OWNER);
  const sheet = await openSheet(player1, maren);
  const blind = await roll(player1, maren, "Sword", [d100(52), ...d10(7)], { messageMode: "blind" });
  await expect(card(gm, blind)).toContainText("Failure");
  await expect(card(gm, blind)).toContainText("Sword 42 → 43");
  await expect(sheet.getByLabel("Rating of Sword")).toHaveValue("42");
  await expect(notifications(player1)).toHaveCount(0);
  await button(card(gm, blind), "Apply").click();
  await expect(sheet.getByLabel("Rating of Sword")).toHaveValue("43");

  await roll(player1, maren, "Sword", [d100(53), ...d10(7)], { messageMode: "gm" });
  await expectRating(gm, maren, "Sword").toBe(44);

  await change(gm, maren, { to: { "ownership.default": 2 } });
  await settled(gm, player1);
  const watched = await roll(player1, maren, "Sword", [d100(54), ...d10(7)], { messageMode: "self" });
  await expectRating(player1, maren, "Sword").toBe(44);
  await button(card(player1, watched), "Apply").click();
  await expectRating(gm, maren, "Sword").toBe(45);
});

test("Undo takes a gain back once, whoever clicks and however often", async ({ gm, assistant, player1, host }) => {
  const maren = await createActor(gm, MAREN, OWNER);
  const first = await roll(player1, maren, "Sword", [d100(49), ...d10(7)]);
  const second = await roll(player1, maren, "Sword", [d100(50), ...d10(7)]);
  await expectRating(assistant, maren, "Sword").toBe(44);

  await button(card(player1, first), "Undo").dblclick();
  await expectRating(gm, maren, "Sword").toBe(43);
  host.delayWrites(200);
  const undo = (page) => button(card(page, second), "Undo").dispatchEvent("click");
  await Promise.all([gm, gm, assistant, player1].map(undo));
  await settled(gm, assistant, player1);
  await reload(gm);
  await expectRating(gm, maren, "Sword").toBe(42);
  await expect(card(gm, first)).toContainText("Undone");
  await expect(button(gm, "Undo").or(button(gm, "Apply"))).toHaveCount(0);
});

test("a gain under an effect is the skill's own", async ({ gm }) => {
  const changes = [{ key: "system.bonus.traits.sword", type: "add", value: 10 }];
  const maren = await createActor(gm, { ...MAREN, effects: [{ name: "Blessed", system: { changes } }] });
  const id = await roll(gm, maren, "Sword", [d100(60), ...d10(7)]);
  await expect(card(gm, id)).toContainText("Sword 42 → 43");
  await expect(card(gm, await roll(gm, maren, "Sword", [d100(10)]))).toContainText("MCS 62");
  await gm.evaluate(async (uuid) => void (await fromUuidSync(uuid).effects.contents[0].delete()), maren);
  await expect(card(gm, await roll(gm, maren, "Sword", [d100(10)]))).toContainText("MCS 52");
  await button(card(gm, id), "Undo").click();
  await expectRating(gm, maren, "Sword").toBe(42);
});

test("a gain lands on the token or copy that rolled, and its card outlives them", async ({ gm }) => {
  const guard = (type) => faeActor("Bog Guard", { strength: 50, luck: 20 }, [faeSkill("Spear", 30)], type);
  const base = await createActor(gm, guard());
  const [first, second] = await placeTokens(gm, base, { name: "Left" }, { name: "Right" });
  await change(gm, second, { item: "Spear", to: { "system.base": 45 } });
  await select(gm, "Left");
  const rolled = await clickRoll(await openSheet(gm, second), "Spear", d100(50), ...d10(9));
  const facts = [/Right/, /MCS 52/, /Success/, /Spear 45 → 46/];
  for (const fact of facts) await expect(rolled).toContainText(fact);
  await expectRating(gm, second, "Spear").toBe(46);

  await change(gm, second.replace(/\.Actor\.\w+$/, ""));
  await expect(rolled).toContainText("is gone, so nothing can change");
  await reload(gm);
  for (const fact of facts) await expect(rolled).toContainText(fact);
  await expect(button(rolled, "Undo")).toBeHidden();
  for (const uuid of [first, base]) await expectRating(gm, uuid, "Spear").toBe(30);

  const npc = await createActor(gm, guard("faeNpc"));
  const [veteran] = await placeTokens(gm, npc, { name: "Veteran" });
  await change(gm, veteran, { item: "Spear", to: { "system.base": 45 } });
  await expect(card(gm, await roll(gm, veteran, "Spear", [d100(50)]))).not.toContainText("must beat");
  await expectRating(gm, veteran, "Spear").toBe(45);

  const maren = await createActor(gm, MAREN);
  const copy = await gm.evaluate(
    async (uuid) => (await fromUuidSync(uuid).clone({ name: "Twin" }, { save: true })).uuid,
    maren,
  );
  await roll(gm, copy, "Sword", [d100(53), ...d10(7)]);
  await expectRating(gm, copy, "Sword").toBe(43);
  await expectRating(gm, maren, "Sword").toBe(42);
  expect(await gm.evaluate((uuid) => fromUuidSync(uuid).items.size, copy)).toBe(1);
});

test("an untrained skill that improves joins the sheet once, and is followed through a renaming", async ({ gm }) => {
  const maren = await createActor(gm, MAREN);
  await gm.evaluate(
    async (data) => void (await Item.implementation.createDocuments(data)),
    [faeSkill("Climb", 5), faeSkill("Swim", 5)],
  );
  await change(gm, maren, { to: { "ownership.default": 2 } });
  const held = (name) => roll(gm, maren, name, [d100(10), ...d10(5)], { messageMode: "gm" });
  for (const id of [await held("Climb"), await held("Climb")]) await button(card(gm, id), "Apply").click();
  await expectRating(gm, maren, "Climb").toBe(2);

  const swim = await held("Swim");
  await gm.evaluate(
    async ([uuid, data]) => void (await fromUuidSync(uuid).createEmbeddedDocuments("Item", [data])),
    [maren, faeSkill("Swim", 20)],
  );
  await button(card(gm, swim), "Apply").click();
  await expectRating(gm, maren, "Swim").toBe(21);
  await change(gm, maren, { item: "Swim", to: { name: "Dive" } });
  await button(card(gm, swim), "Undo").click();
  await expectRating(gm, maren, "Dive").toBe(20);
  expect(await gm.evaluate((uuid) => fromUuidSync(uuid).items.map(({ name }) => name), maren)).toEqual([
    "Sword",
    "Climb",
    "Dive",
  ]);
});

test("a rolled supporting skill can improve, and one skipped by a Quick Test cannot", async ({ gm }) => {
  const skills = [faeSkill("Sword", 42), faeSkill("Feint", 20, "strength", { support: "sword" })];
  const maren = await createActor(gm, { ...MAREN, items: skills });
  const rolled = card(gm, await roll(gm, maren, "Feint", [d100(50), d100(78), ...d10(7, 3)]));
  await expect(rolled).toContainText("MCS 79");
  await expect(rolled).toContainText("Sword 42 → 43");
  await expect(rolled).toContainText("Feint 20 → 21");

  await setRule(gm, "quickTest", true);
  await configure(gm, maren, "Feint");
  await fill(gm, { "Quick Test": true });
  const quick = card(gm, await submit(gm, [d100(35), ...d10(9)]));
  await expect(quick).toContainText("MCS 34");
  await expectRating(gm, maren, "Feint").toBe(22);
  await expectRating(gm, maren, "Sword").toBe(43);
});

test("a correction takes back a gain that is no longer earned, and offers one that newly is", async ({
  gm,
  player1,
}) => {
  const maren = await createActor(gm, MAREN, OWNER);
  const id = await roll(player1, maren, "Sword", [d100(60)]);
  await expect(button(card(player1, id), "Correct")).toBeHidden();
  await correct(gm, id, {});
  await expect(notifications(gm)).toHaveCount(0);

  await correct(gm, id, { Modifier: "+10" }, d10(7));
  await expect(card(player1, id)).toContainText("Corrected: modifier +0 → +10");
  await expect(card(player1, id)).toContainText("Success");
  await expectRating(gm, maren, "Sword").toBe(42);
  await button(card(player1, id), "Apply").click();
  await expectRating(gm, maren, "Sword").toBe(43);

  await correct(gm, id, { Modifier: "" });
  await expect(card(player1, id)).toContainText("No longer earned");
  await expect(card(player1, id)).not.toContainText("Corrected");
  await expectRating(gm, maren, "Sword").toBe(42);

  await correct(gm, id, { Modifier: "8" });
  expect(await gm.evaluate((id) => game.messages.get(id).rolls.map(({ total }) => total), id)).toEqual([60, 7]);
  await expect(button(card(player1, id), "Apply")).toBeVisible();
  await change(gm, maren, { item: "Sword" });
  await expect(card(player1, id)).toContainText("is gone, so nothing can change");
});

test("a gain whose card is gone can be undone from the sheet", async ({ player1, gm }) => {
  const maren = await createActor(gm, MAREN, { Player1: "OWNER" });
  await change(player1, `ChatMessage.${await roll(player1, maren, "Sword", [d100(51), ...d10(9, 9)])}`);
  const sheet = await openSheet(player1, maren);
  await toggleEditing(sheet);
  await button(sheet.locator(".ff-gains li", { hasText: "Sword" }), "Undo").click();
  await expectRating(gm, maren, "Sword").toBe(42);
  await expectRating(gm, maren, "strength").toBe(56);
  await button(sheet.locator(".ff-gains"), "Undo").click();
  await expectRating(gm, maren, "strength").toBe(55);
});
