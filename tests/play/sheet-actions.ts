// What a user does on a sheet.
import { expect, settled, showTab } from "../support/table.ts";
import { button, cards, dialog, notifications } from "./cast.ts";

export const field = (scope, label) => scope.getByLabel(label, { exact: true });
export const dots = (sheet, name) => sheet.getByRole("slider", { name, exact: true });

/** The row of one of the actor's items, whether or not the sheet is being edited. */
export const row = (sheet, name) =>
  sheet
    .locator("[data-item-id]")
    .filter({ has: button(sheet.page(), name).or(field(sheet.page(), `Name of ${name}`)) });

/** Types into a field and leaves it, which saves it. */
export async function enter(scope, label, text) {
  await field(scope, label).fill(String(text));
  await scope.page().keyboard.press("Tab");
  await settled(scope.page());
}

export async function toggleEditing(sheet) {
  await sheet.locator("[data-action=toggleEditing]").click();
  await settled(sheet.page());
}

export async function fillIn(scope, values) {
  for (const [label, value] of Object.entries(values)) {
    const control = field(scope, label);
    if (typeof value === "boolean") await control.setChecked(value);
    else if (await control.evaluate(({ tagName }) => tagName === "SELECT"))
      await control.selectOption({ label: value });
    else await control.fill(String(value));
  }
}

/** Fills in the open dialog and sends it. */
export async function answer(page, values = {}) {
  await fillIn(dialog(page), values);
  await dialog(page).locator("button[type=submit]").click();
  await expect(dialog(page)).toBeHidden();
  await settled(page);
}

export async function add(sheet, name, values) {
  await button(sheet, name).click();
  await answer(sheet.page(), values);
}

/** Expects one warning, and clears it. */
export async function expectWarning(page, text) {
  await expect(notifications(page)).toHaveText([text]);
  await page.evaluate(() => ui.notifications.clear());
}

/** Gives the card that an action posts. */
export async function cardFrom(page, action) {
  await settled(page);
  const before = await cards(page).count();
  await action();
  await expect(cards(page)).toHaveCount(before + 1);
  return cards(page).nth(before);
}

/** Drags by events, since a pointer cannot reach between windows that overlap or scroll. */
export async function drag(source, target) {
  const dataTransfer = await source.page().evaluateHandle(() => new DataTransfer());
  await source.dispatchEvent("dragstart", { dataTransfer });
  await target.dispatchEvent("drop", { dataTransfer });
  await settled(source.page());
}

export async function worldItem(page, name) {
  await showTab(page, "items");
  return page.locator("#items .directory-item").filter({ has: page.getByText(name, { exact: true }) });
}

export const createItems = (gm, items) =>
  gm.evaluate(async (items) => (await Item.implementation.createDocuments(items)).map(({ uuid }) => uuid), items);

/** Places a token of each actor on a new scene, and gives the UUIDs of the tokens' actors. */
export const placeTokens = (gm, uuids, data = {}) =>
  gm.evaluate(
    async ([uuids, data]) => {
      const scene = await Scene.create({ name: "Marsh", active: true });
      const tokens = await Promise.all(uuids.map((uuid) => fromUuidSync(uuid).getTokenDocument(data)));
      const placed = await scene.createEmbeddedDocuments(
        "Token",
        tokens.map((token) => token.toObject()),
      );
      return placed.map(({ actor }) => actor.uuid);
    },
    [uuids, data],
  );

export const storedAt = (page, uuid, path) =>
  page.evaluate(([uuid, path]) => foundry.utils.getProperty(fromUuidSync(uuid).toObject(), path), [uuid, path]);

/** One property of the `system` of each of an actor's items, by the item's name. */
export const itemsOf = (page, uuid, property) =>
  page.evaluate(
    ([uuid, property]) =>
      Object.fromEntries(fromUuidSync(uuid).items.map(({ name, system }) => [name, system[property]])),
    [uuid, property],
  );
