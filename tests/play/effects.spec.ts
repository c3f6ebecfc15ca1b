import { expect, test } from "../support/table.ts";
import { button, clickRoll, closeSheet, createActor, dialog, MAREN, NIX, openSheet } from "./cast.ts";
import { add, answer, enter, expectWarning, field, fillIn, row, storedAt } from "./sheet-actions.ts";
import { d10 } from "./cards.ts";

const effect = (name, key, value, type = "add") => ({ name, system: { changes: [{ key, type, value }] } });
const toggle = (sheet, name) => sheet.getByRole("switch", { name }).click();

test("an effect on an Attribute is never shown in its input, nor saved by other edits", async ({ gm }) => {
  const uuid = await createActor(gm, MAREN);
  const sheet = await openSheet(gm, uuid);
  await add(sheet, "Add effect", { Name: "Giant's Draught", Amount: "+10", "Applies to": "Strength" });
  for (const label of ["Size", "Agility", "Reaction"]) {
    await enter(sheet, label, 40);
    await closeSheet(gm, uuid);
    await openSheet(gm, uuid);
  }
  await expect(field(sheet, "Strength")).toHaveValue("55");
  await expect(sheet).toContainText("65 with effects");
  await expect(await clickRoll(sheet, "Sword", [100, 90])).toContainText(/Strength 65 \(Giant's Draught\).*MCS 52/s);
  await toggle(sheet, "Giant's Draught");
  await expect(await clickRoll(sheet, "Sword", [100, 90])).toContainText(/Strength 55.*MCS 51/s);
  expect(await storedAt(gm, uuid, "system.attributes.strength.base")).toBe(55);
});

test("no input shows what an effect made of its own path", async ({ gm }) => {
  const paths = ["attributes.strength.base", "reaction", "wounds.max"];
  const effects = paths.map((path) => effect("Charm", `system.${path}`, 10));
  const sheet = await openSheet(gm, await createActor(gm, { ...MAREN, effects }));
  for (const [label, value] of [
    ["Strength", "55"],
    ["Reaction", "50"],
    ["WP", "0"],
  ])
    await expect(field(sheet, label)).toHaveValue(value);
});

test("Darkness −20 is added in words, named in dialog and card, and deleted", async ({ gm }) => {
  const sheet = await openSheet(gm, await createActor(gm, MAREN));
  await button(sheet, "Add effect").click();
  await fillIn(dialog(gm), { Name: "Darkness" });
  await button(dialog(gm), "Add").click();
  await expectWarning(gm, "Amount cannot be blank.");
  await answer(gm, { Name: "Darkness −20" });
  await add(sheet, "Add effect", { Name: "Keen", Amount: 5, "Applies to": "Sword" });
  await expect(row(sheet, "Sword")).toContainText("36");
  await expect(await clickRoll(sheet, "Luck", [100, 90])).toContainText(/Darkness −20\s*MCS 17/);
  await button(sheet, "Sword").click({ modifiers: ["Shift"] });
  await expect(dialog(gm)).toContainText(/Keen \+5\s*Darkness −20\s*MCS 36/);
  await button(dialog(gm), "Cancel").click();
  await button(sheet, "Delete Darkness").click();
  await answer(gm);
  await expect(row(sheet, "Sword")).toContainText("56");
});

test("an item's effect counts while it is equipped", async ({ gm }) => {
  const items = [...NIX.items, { name: "Spyglass", type: "gear" }];
  const sheet = await openSheet(gm, await createActor(gm, { ...NIX, items }));
  await button(sheet, "Spyglass").click();
  const item = gm.locator(".application:has(.ff-item)");
  await add(item, "Add effect", { Name: "Far sight", Amount: 2, "Applies to": "Sensory" });
  await item.locator("[data-action=close]").click();
  await expect(sheet).toContainText("Not equipped");
  await expect(row(sheet, "Notice")).toContainText("5 + 2d10");
  await field(sheet, "Equipped of Spyglass").check();
  await expect(await clickRoll(sheet, "Notice", [10, 3], [10, 4])).toContainText(/Far sight \+2.*Total 11/s);
  await toggle(sheet, "Far sight");
  await expect(row(sheet, "Notice")).toContainText("5 + 2d10");
});

test("effects made in Foundry's own editor apply in its order, and those that cannot say why", async ({ gm }) => {
  const effects = [
    effect("Blessing", "system.attributes.awareness.rating", 1),
    effect("Trance", "system.attributes.awareness.rating", 2, "multiply"),
    effect("Typo", "system.bonus.all", "lots"),
    effect("Stray", "system.bonus.traits.swim", 3),
  ];
  const sheet = await openSheet(gm, await createActor(gm, { ...NIX, effects }));
  for (const text of ["Awareness +1", "“lots” is not a number", "swim (not on the sheet) +3"])
    await expect(sheet).toContainText(text);
  await expect(await clickRoll(sheet, "Notice", [10, 3], [10, 4])).toContainText(
    /Trance \+3\s*Blessing \+1\s*Dice.*Total 13/s,
  );
});

for (const [actor, tool, skill, dice, boosted] of [
  [MAREN, { type: "faeWeapon", system: { skill: "sword" } }, "Sword", [[100, 5]], "MCS 53"],
  [NIX, { type: "factionsAbility", system: { skill: "notice", cost: 0 } }, "Notice", d10(2, 3), "Total 10"],
]) {
  test(`an effect added to a ${tool.type} counts for its own rolls alone`, async ({ gm }) => {
    const uuid = await createActor(gm, { ...actor, items: [...actor.items, { ...tool, name: "Gift" }] });
    const item = await openSheet(gm, await gm.evaluate((uuid) => fromUuidSync(uuid).items.getName("Gift").uuid, uuid));
    await add(item, "Add effect", { Name: "Keen +2" });
    await expect(item).toContainText("Rolls with Gift +2");
    const sheet = await openSheet(gm, uuid);
    await expect(await clickRoll(sheet, "Gift", ...dice)).toContainText(new RegExp(`Keen \\+2.*${boosted}`, "s"));
    await expect(await clickRoll(sheet, skill, ...dice)).not.toContainText("Keen");
  });
}

test("gear that is used up gives no effect", async ({ gm }) => {
  const effects = [{ name: "Torchlight", system: { changes: [{ key: "system.bonus.all", type: "add", value: 10 }] } }];
  const torch = { name: "Torch", type: "gear", system: { equipped: true, quantity: 0 }, effects };
  const sheet = await openSheet(gm, await createActor(gm, { ...MAREN, items: [...MAREN.items, torch] }));
  await expect(await clickRoll(sheet, "Sword", [100, 5])).toContainText("MCS 51");
});
