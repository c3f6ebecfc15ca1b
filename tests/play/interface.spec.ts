// Where the system meets habits of Foundry's own interface.
import { expect, settled, test } from "../support/table.ts";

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
