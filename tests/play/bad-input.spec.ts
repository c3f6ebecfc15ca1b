import { expect, forceDice, settled, test } from "../support/table.ts";
import { button, cards, clickRoll, createActor, dialog, MAREN, NIX, openSheet } from "./cast.ts";
import {
  answer,
  cardFrom,
  enter,
  expectWarning,
  field,
  fillIn,
  itemsOf,
  row,
  storedAt,
  toggleEditing,
} from "./sheet-actions.ts";

test("the dialog reads a blank or signed modifier, and refuses a formula", async ({ gm }) => {
  const sheet = await openSheet(gm, await createActor(gm, MAREN));
  for (const [modifier, mcs] of [
    ["", 51],
    ["+10", 61],
    ["-20", 31],
  ]) {
    await button(sheet, "Sword").click({ modifiers: ["Shift"] });
    await fillIn(dialog(gm), { "Modifier 1": modifier });
    await expect(dialog(gm)).toContainText(`MCS ${mcs}`);
    await forceDice(gm, [100, 90]);
    await expect(await cardFrom(gm, () => answer(gm))).toContainText(`MCS ${mcs}`);
  }
  await button(sheet, "Sword").click({ modifiers: ["Shift"] });
  await field(dialog(gm), "Modifier 1").fill("1d6x");
  await gm.keyboard.press("Enter");
  await expectWarning(gm, "Modifier must be a whole number, not “1d6x”.");
  await expect(cards(gm)).toHaveCount(3);
  await expect(field(dialog(gm), "Modifier 1")).toHaveValue("1d6x");
});

test("a bad entry on a sheet is named, and the stored value comes back", async ({ gm }) => {
  const uuid = await createActor(gm, MAREN);
  const sheet = await openSheet(gm, uuid);
  const before = await storedAt(gm, uuid, "system");
  for (const [label, text, warning, kept] of [
    ["Luck", "", "Luck cannot be blank.", "34"],
    ["Luck", "lots", "Luck must be a whole number, not “lots”.", "34"],
    ["Luck", "1000", "Luck must be from -999 to 999.", "34"],
    ["Reaction", "4.5", "Reaction must be a whole number, not “4.5”.", "50"],
    ["WP", "-1", "WP must be from 0 to 999.", "0"],
    ["Rating of Sword", "1e2", "Rating of Sword must be a whole number, not “1e2”.", "42"],
    ["Name", "  ", "Name cannot be blank.", "Maren"],
  ]) {
    await enter(sheet, label, text);
    await expectWarning(gm, warning);
    await expect(field(sheet, label)).toHaveValue(kept);
  }
  await field(sheet, "Luck").fill("x");
  await gm.keyboard.press("Enter");
  await expect(field(sheet, "Luck")).toHaveValue("34");
  expect(await storedAt(gm, uuid, "system")).toEqual(before);
  await enter(sheet, "Rating of Sword", " 42% ");
  await expect(field(sheet, "Rating of Sword")).toHaveValue("42");
});

test("dots stop at 20, and a value beyond the usual is marked and used", async ({ gm }) => {
  const uuid = await createActor(gm, NIX);
  const sheet = await openSheet(gm, uuid);
  await toggleEditing(sheet);
  await enter(sheet, "Dots of Notice", 21);
  await expectWarning(gm, "Dots of Notice must be from 0 to 20.");
  await enter(sheet, "Dots of Notice", 6);
  await enter(sheet, "Rating of Awareness", -1);
  await expect(row(sheet, "Notice")).toContainText(/1 \+ 6d10/);
  await expect(sheet).toContainText("6 is outside the usual 0–4");
  await expect(sheet).toContainText("outside the usual 1–5");

  await button(sheet, "Add a Skill under Sensory").click();
  await button(dialog(gm), "Add").click();
  await expectWarning(gm, "Name cannot be blank.");
  await fillIn(dialog(gm), { Name: "Listen", Dots: "many" });
  await button(dialog(gm), "Add").click();
  await expectWarning(gm, /^Dots must be a whole number/);
  await answer(gm, { Dots: 20 });
  expect(await itemsOf(gm, uuid, "dots")).toMatchObject({ Notice: 6, Listen: 20 });
});

test("on a slow server, a click straight after an edit rolls the new number", async ({ gm, host }) => {
  const sheet = await openSheet(gm, await createActor(gm, MAREN));
  host.delayWrites(150);
  await field(sheet, "Strength").fill("80");
  await field(sheet, "Rating of Sword").fill("60");
  await expect(await clickRoll(sheet, "Sword", [100, 90])).toContainText("MCS 71");
});

test("an edit that a module turns down is reported and taken back", async ({ gm }) => {
  const sheet = await openSheet(gm, await createActor(gm, MAREN));
  await gm.evaluate(() => void Hooks.once("preUpdateActor", () => false));
  await enter(sheet, "Luck", 70);
  await expectWarning(gm, /was not saved/);
  await expect(field(sheet, "Luck")).toHaveValue("34");
});

test("someone else's change does not disturb what is being typed", async ({ gm, player1 }) => {
  const uuid = await createActor(gm, MAREN, { Player1: "OWNER" });
  const sheet = await openSheet(player1, uuid);
  await field(sheet, "Luck").fill("7");
  await gm.evaluate((uuid) => fromUuidSync(uuid).update({ "system.reaction": 61 }), uuid);
  await expect(field(sheet, "Reaction")).toHaveValue("61");
  await player1.keyboard.type("0");
  await player1.keyboard.press("Tab");
  await settled(player1, gm);
  expect(await storedAt(gm, uuid, "system")).toMatchObject({ reaction: 61, attributes: { luck: { base: 70 } } });
});

test("a signed number changes a track or adds to a rating", async ({ gm }) => {
  const sheet = await openSheet(gm, await createActor(gm, MAREN));
  const wounds = sheet.getByRole("textbox", { name: "Wounds" });
  for (const [typed, shown] of Object.entries({ " 8": "8", "+3": "11", "−2": "9", "-10": "9" })) {
    await wounds.click();
    await gm.keyboard.type(typed);
    await wounds.press("Tab");
    await expect(wounds).toHaveValue(shown);
  }
  await expectWarning(gm, "Wounds must be from 0 to 999.");
  await enter(sheet, "Rating of Sword", "+5");
  await expect(field(sheet, "Rating of Sword")).toHaveValue("47");
});
