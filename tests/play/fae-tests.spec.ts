import { expect, forceDice, saveSettings, say, settled, test } from "../support/table.ts";
import { button, cards, clickRoll, createActor, dialog, faeSkill, MAREN, openSheet } from "./cast.ts";
import { add, answer, cardFrom, createItems, expectWarning, fillIn, row, toggleEditing } from "./sheet-actions.ts";

/** Ambush has MCS 39 before its support, and Stealth has 53. */
const AMBUSHER = {
  ...MAREN,
  items: [faeSkill("Ambush", 30, "strength", { support: "stealth" }), faeSkill("Stealth", 45, "agility")],
};

test("a supporting test is rolled in the same click, and adds its Margin or nothing", async ({ gm }) => {
  const sheet = await openSheet(gm, await createActor(gm, AMBUSHER));
  await expect(await clickRoll(sheet, "Ambush", [100, 20], [100, 50])).toContainText(
    /Stealth.*MCS 53.*Margin 20.*Stealth Margin \+20.*MCS 59.*Success Margin 50/s,
  );
  await expect(await clickRoll(sheet, "Ambush", [100, 80], [100, 50])).toContainText(/Failure.*MCS 39.*Failure/s);

  await forceDice(gm, [100, 20], [100, 10]);
  await button(sheet, "Ambush").click({ modifiers: ["Shift"] });
  await expect(dialog(gm).getByLabel("Quick Test")).toHaveCount(0);
  const simple = await cardFrom(gm, () => answer(gm, { "Modifier 1": "-10", "Kind of test": "Simple" }));
  await expect(simple).toContainText(/MCS 53.*MCS 49/s);
  await expect(simple.locator(".ff-verdict")).toHaveText(["Success Margin 20", "Success"]);
});

test("a Quick Test is chosen before any die, and only where the rule is on", async ({ gm }) => {
  const sheet = await openSheet(gm, await createActor(gm, AMBUSHER));
  await say(gm, "/test Ambush quick");
  await expectWarning(gm, /Quick Test rule is off/);
  await saveSettings(gm, { quickTest: true });
  await button(sheet, "Ambush").click();
  await fillIn(dialog(gm), { "Quick Test": true });
  await expect(dialog(gm)).toContainText("MCS 44");
  await expect(cards(gm)).toHaveCount(0);
  await forceDice(gm, [100, 30]);
  await expect(await cardFrom(gm, () => answer(gm))).toContainText(/Stealth \(Quick Test\) \+5.*MCS 44/s);

  await forceDice(gm, [100, 30]);
  await expect(await cardFrom(gm, () => say(gm, "/test Ambush quick"))).toContainText("MCS 44");
});

test("untrained, Attribute and Reaction tests", async ({ gm }) => {
  await createItems(gm, [faeSkill("Swim", 20, "stamina")]);
  const sheet = await openSheet(gm, await createActor(gm, MAREN));
  for (const [name, mcs] of [
    ["Strength", 58],
    ["Luck", 37],
    ["Reaction", 53],
  ])
    await expect(await clickRoll(sheet, name, [100, 90])).toContainText(`MCS ${mcs}`);

  await button(sheet, "Untrained test").click();
  await button(dialog(gm), "Roll").click();
  await expectWarning(gm, "Choose the primary Attribute.");
  await forceDice(gm, [100, 90], [100, 90]);
  await expect(await cardFrom(gm, () => answer(gm, { "Primary Attribute": "Strength" }))).toContainText("MCS 9");
  await button(sheet, "Untrained test").click();
  await expect(await cardFrom(gm, () => answer(gm, { Skill: "swim" }))).toContainText(/Swim 0.*Stamina 50.*MCS 8/s);
});

test("a weapon rolls its skill from its row, and follows it through a renaming", async ({ gm }) => {
  const uuid = await createActor(gm, MAREN);
  const sheet = await openSheet(gm, uuid);
  await toggleEditing(sheet);
  await add(sheet, "Add weapon", { Name: "Claymore", Skill: "Sword", Damage: 15 });
  await add(sheet, "Add weapon", { Name: "Stick" });
  await toggleEditing(sheet);
  await gm.evaluate((uuid) => fromUuidSync(uuid).items.getName("Sword").update({ name: "Blades" }), uuid);
  await expect(row(sheet, "Claymore")).toContainText(/Blades.*51/s);
  await expect(await clickRoll(sheet, "Claymore", [100, 30])).toContainText("Damage 5 (30% of 15)");
  await button(sheet, "Stick").click();
  await expectWarning(gm, "Stick does not name a skill yet.");
});

test("a double click rolls once", async ({ gm }) => {
  const sheet = await openSheet(gm, await createActor(gm, MAREN));
  await button(sheet, "Sword").dblclick();
  await expect(cards(gm)).not.toHaveCount(0);
  await settled(gm);
  await expect(cards(gm)).toHaveCount(1);
});
