// What the stand-in adds for tests. None of it is a claim about Foundry.
import { expect, test } from "../support/table.ts";

const createLamp = async () => void (await Item.implementation.create({ name: "Lamp", type: "gear" }));
const itemNames = () => game.items.map(({ name }) => name);

test("a player joins through the form, and is told that this is not Foundry", async ({ host, page }) => {
  await page.goto(host.url);
  await page.locator("input[name=username]").fill("Player2");
  await page.locator("button[name=join]").click();
  await expect.poll(() => page.evaluate(() => globalThis.game?.ready && game.user.name)).toBe("Player2");
  await expect(page.getByText("This is not Foundry VTT")).toBeVisible();
});

test("a dumped world can be loaded again", async ({ host, gm }) => {
  await gm.evaluate(createLamp);
  const saved = host.dump();
  await gm.evaluate(createLamp);
  await host.load(saved);
  expect(await gm.evaluate(itemNames)).toEqual(["Lamp"]);
});

test("writes can be refused or delayed", async ({ host, gm }) => {
  host.refuseWrites(({ type }) => type === "Item");
  await expect(gm.evaluate(createLamp)).rejects.toThrow(/refused/);
  host.refuseWrites(false);
  host.delayWrites(300);
  const start = Date.now();
  await gm.evaluate(createLamp);
  expect(Date.now() - start).toBeGreaterThanOrEqual(290);
  expect(await gm.evaluate(itemNames)).toEqual(["Lamp"]);
});

test("unimplemented and retired names throw, and a missing translation is an error", async ({
  host,
  gm,
  expectError,
}) => {
  expect(gm.url()).toContain(host.url);
  await expect(gm.evaluate(() => game.socket)).rejects.toThrow(/not implemented/);
  await expect(gm.evaluate(() => foundry.appv1)).rejects.toThrow(/not implemented/);
  await expect(gm.evaluate(() => mergeObject)).rejects.toThrow(/deprecated/);
  await expect(gm.evaluate(() => new Roll("1").toMessage({}, { rollMode: "gmroll" }))).rejects.toThrow(/deprecated/);
  expectError("Missing translation: FF.Nowhere");
  await gm.evaluate(() => _loc("FF.Nowhere"));
});
