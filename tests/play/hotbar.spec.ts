import { expect, forceDice, test } from "../support/table.ts";
import { button, cards, clickRoll, createActor, dialog, faeSkill, MAREN, NIX, openSheet } from "./cast.ts";
import {
  add,
  answer,
  cardFrom,
  drag,
  enter,
  expectWarning,
  field,
  row,
  storedAt,
  toggleEditing,
} from "./sheet-actions.ts";

const slot = (page, number) => page.locator(`#hotbar [data-slot="${number}"]`);
const run = (page, number) =>
  page.evaluate(async (number) => void (await game.macros.get(game.user.hotbar[number]).execute()), number);

test("a player's macro survives renaming, and says when its skill has gone", async ({ gm, player1 }) => {
  const sheet = await openSheet(player1, await createActor(gm, MAREN, { Player1: "OWNER" }));
  await drag(row(sheet, "Sword"), slot(player1, 1));
  await drag(row(sheet, "Sword"), slot(player1, 2));
  expect(await player1.evaluate(() => game.macros.size)).toBe(1);
  await toggleEditing(sheet);
  await enter(sheet, "Name of Sword", "Longsword");
  await add(sheet, "Add skill", { Name: "Sword", Rating: 10, "Primary Attribute": "Strength" });
  await forceDice(player1, [100, 90]);
  await expect(await cardFrom(player1, () => run(player1, 1))).toContainText(/Longsword.*MCS 51/s);

  await button(sheet, "Delete Longsword").click();
  await answer(player1);
  await run(player1, 2);
  await expectWarning(player1, "Sword is gone from the sheet of Maren.");
  await expect(cards(player1)).toHaveCount(1);
});

test("Attributes, weapons and Factions traits go to the hotbar too", async ({ gm }) => {
  const items = [...MAREN.items, { name: "Claymore", type: "faeWeapon", system: { skill: "sword" } }];
  const maren = await openSheet(gm, await createActor(gm, { ...MAREN, items }));
  const uuid = await createActor(gm, NIX);
  const nix = await openSheet(gm, uuid);
  for (const [source, die, text] of [
    [maren.locator("[data-trait=luck]"), [100, 90], "MCS 37"],
    [row(maren, "Claymore"), [100, 90], /Claymore.*MCS 51/s],
    [row(nix, "Sensory"), [6, 3], "Total 8"],
  ]) {
    await drag(source, slot(gm, 1));
    await forceDice(gm, die);
    await expect(await cardFrom(gm, () => run(gm, 1))).toContainText(text);
  }
  await gm.evaluate(async (uuid) => void (await fromUuidSync(uuid).delete()), uuid);
  await run(gm, 1);
  await expectWarning(gm, /no longer exists/);
});

test("markup in names stays text on sheets, dialogs, warnings, macros and cards", async ({ gm }) => {
  const [name, skill, label] = [`Ysolde "Thorn" O'Dare`, "Hunter's <b>Eye</b> & Ear", "<u>$& {name} [[1d6]]</u>"];
  const uuid = await createActor(gm, { ...MAREN, name, items: [faeSkill(skill, 42)] });
  const sheet = await openSheet(gm, uuid);
  const expectPlain = () => expect(gm.locator("u, b:text-is('Eye')")).toHaveCount(0);
  await add(sheet, "Add effect", { Name: label, Amount: 1, "Applies to": skill });
  await drag(row(sheet, skill), slot(gm, 1));
  await forceDice(gm, [100, 90]);
  for (const card of [await cardFrom(gm, () => run(gm, 1)), await clickRoll(sheet, skill, [100, 90])])
    for (const text of [name, skill, label]) await expect(card).toContainText(text);

  await enter(sheet, `Rating of ${skill}`, "<u>x</u>");
  await expectWarning(gm, `Rating of ${skill} must be a whole number, not “<u>x</u>”.`);
  await button(sheet, `Roll ${skill} with options`).click();
  await field(dialog(gm), "Modifier 1").fill("5");
  await field(dialog(gm), "Reason for modifier 1").fill(label);
  await expect(dialog(gm)).toContainText(`${label} +5`);
  await expect(dialog(gm)).toContainText(`${skill}: ${name}`);
  await expectPlain();
  await forceDice(gm, [100, 90]);
  await answer(gm);

  await toggleEditing(sheet);
  await enter(sheet, "Name", `${name}!`);
  await enter(sheet, `Name of ${skill}`, `${skill}!`);
  await button(sheet, `Delete ${skill}!`).click();
  await expect(dialog(gm)).toContainText(`Delete ${skill}!?`);
  await expectPlain();
  expect([await storedAt(gm, uuid, "name"), await storedAt(gm, uuid, "items.0.name")]).toEqual([
    `${name}!`,
    `${skill}!`,
  ]);
});
