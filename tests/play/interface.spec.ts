// Where the system meets habits of Foundry's own interface.
import { expect, reload, settled, test } from "../support/table.ts";
import { placeTokens } from "./cards.ts";
import { button, createActor, dialog, NIX, openSheet } from "./cast.ts";
import { toggleEditing } from "./sheet-actions.ts";

async function openNew(gm, data) {
  await gm.evaluate(async (given) => {
    await (await Actor.implementation.create({ name: "Ash", ...given })).sheet.render({ force: true });
  }, data);
  return gm.locator("form.application.fae-factions");
}

test("a row can be dragged to the hotbar with the mouse, unless the bar is locked", async ({ gm }) => {
  const sheet = await openNew(gm, { type: "faeNpc" });
  const slotsAfterDropOn = async (slot) => {
    await sheet.locator('[data-trait="luck"] .ff-modifier-value').dragTo(gm.locator(`#hotbar [data-slot="${slot}"]`));
    await settled(gm);
    return gm.evaluate(() => Object.keys(game.user.hotbar));
  };
  expect(await slotsAfterDropOn(1)).toEqual(["1"]);
  await gm.evaluate(() => game.settings.set("core", "hotbarLock", true));
  expect(await slotsAfterDropOn(2)).toEqual(["1"]);
});

test("Tab leaves a row of dots while a scene is in view", async ({ gm }) => {
  await gm.evaluate(async () => void (await Scene.implementation.create({ name: "Glade", active: true })));
  await gm.waitForFunction(() => canvas.ready);
  const items = [{ name: "Body", type: "factionsAttribute" }];
  const dots = (await openNew(gm, { type: "factionsNpc", items })).getByRole("slider");
  await dots.press("Tab");
  await expect(dots).not.toBeFocused();
});

test("a card that names a malformed UUID reads as that of a deleted actor", async ({ gm }) => {
  await gm.evaluate(async () => {
    const system = { game: "fae", trait: "luck", parties: [{ uuid: "Actor.a.Item", name: "Ash" }] };
    await ChatMessage.implementation.create({ type: "request", system });
  });
  await expect(gm.locator("#chat .ff-request-card")).toContainText("Ash");
});

test("long notes are shown whole, keep their line breaks, and can be opened without a pointer", async ({ gm }) => {
  const notes = `<pre>a\nb</pre>${"<p>A line.</p>".repeat(40)}`;
  const editor = (await openNew(gm, { type: "faeNpc", system: { notes } })).locator("prose-mirror");
  expect(await editor.evaluate(({ value }) => value)).toBe(notes);
  expect(await editor.locator("pre").textContent()).toBe("a\nb");
  expect((await editor.boundingBox()).height).toBeGreaterThan(40 * 14);
  await expect(editor.locator("button.toggle")).toBeVisible();
});

test("a branch can be deleted from a token that has no changes of its own yet", async ({ gm }) => {
  const [token] = await placeTokens(gm, await createActor(gm, { ...NIX, type: "factionsNpc" }), { name: "Double" });
  const sheet = await openSheet(gm, token);
  await toggleEditing(sheet);
  await button(sheet, "Delete Sensory").click();
  await button(dialog(gm), "Delete").click();
  await expect(dialog(gm)).toBeHidden();
  await reload(gm);
  expect(await gm.evaluate((uuid) => fromUuidSync(uuid).items.map(({ name }) => name), token)).toEqual(["Awareness"]);
});
