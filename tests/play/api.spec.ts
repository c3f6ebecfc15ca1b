import { expect, forceDice, test } from "../support/table.ts";
import { button, cards, clickRoll, createActor, dialog, faeSkill, MAREN, NIX, openSheet } from "./cast.ts";
import { expectWarning } from "./sheet-actions.ts";

/** Gives the type of the message that the call resolves to. */
const roll = (page, uuid, ...args) =>
  page.evaluate(async ([uuid, args]) => (await game.system.api.roll(fromUuidSync(uuid), ...args))?.type, [uuid, args]);

test("a macro rolls by name, then by key, with options", async ({ gm }) => {
  const items = [
    faeSkill("Longsword", 42, "strength", { key: "sword" }),
    faeSkill("Sword", 10),
    faeSkill("Bow", 1, "size", { key: "archery" }),
  ];
  const [maren, nix] = [await createActor(gm, { ...MAREN, items }), await createActor(gm, NIX)];
  for (const [name, options, text] of [
    ["SWORD", {}, "MCS 19"],
    ["archery", { modifier: "" }, "MCS 9"],
    ["longsword", { modifier: -10, kind: "simple" }, /Simple.*MCS 41/s],
    ["longsword", { kind: "Simple" }, /Simple.*MCS 51/s],
    ["Longsword", { modifier: [{ label: "Rain", value: -5 }, { value: "+1" }] }, /Rain −5\s*Modifier \+1\s*MCS 47/],
  ]) {
    await forceDice(gm, [100, 90]);
    expect(await roll(gm, maren, name, options)).toBe("faeRoll");
    await expect(cards(gm).last()).toContainText(text);
  }
  for (const [difficulty, text] of [
    ["very easy", "7 successes"],
    [0, "12 successes"],
    ["", "Reaches Moderate"],
  ]) {
    await forceDice(gm, [10, 3], [10, 7]);
    await roll(gm, nix, "Notice", { difficulty, messageMode: "gm" });
    await expect(cards(gm).last()).toContainText(text);
  }
  expect(await gm.evaluate(() => game.messages.contents.at(-1).whisper.length)).toBeGreaterThan(0);
  expect(await gm.evaluate(() => game.system.api.fae.testOdds(111))).toBe(0.95);

  const asked = roll(gm, maren, "Longsword", { modifier: 10, dialog: true });
  await expect(dialog(gm)).toContainText("MCS 61");
  await button(dialog(gm), "Cancel").click();
  expect(await asked).toBeUndefined();
});

test("a bad call is refused in words, and rolls nothing", async ({ gm }) => {
  const maren = await createActor(gm, { ...MAREN, items: [...MAREN.items, faeSkill("Bow", 1), faeSkill("Bow", 2)] });
  const nix = await createActor(gm, NIX);
  for (const [warning, ...call] of [
    [/no longer exists/, "Actor.missing000000000", "Sword"],
    ["Choose what to roll.", maren],
    [/Use one of their keys: bow, bow-2/, maren, "Bow"],
    [/^Modifier must be a whole number/, maren, "Sword", { modifier: NaN }],
    [/not a kind of test/, maren, "Sword", { kind: "hard" }],
    [/not a message mode/, maren, "Sword", { messageMode: "gmroll" }],
    [/^Difficulty must be/, nix, "Notice", { difficulty: "tricky" }],
  ]) {
    expect(await roll(gm, ...call)).toBeUndefined();
    await expectWarning(gm, warning);
  }
  await expect(cards(gm)).toHaveCount(0);
});

test("one hook can change or cancel any roll, and the other hears of its card", async ({ gm }) => {
  const uuid = await createActor(gm, MAREN);
  await gm.evaluate(() => {
    globalThis.heard = [];
    Hooks.on("faeFactions.preRoll", ({ trait, modifiers }) => {
      modifiers.push({ label: "Moonlight", value: 5 });
      return trait.key !== "luck";
    });
    Hooks.on("faeFactions.roll", (message, { actor }) => heard.push([game.messages.has(message.id), actor.name]));
  });
  expect(await roll(gm, uuid, "Luck")).toBeUndefined();
  await expect(await clickRoll(await openSheet(gm, uuid), "Sword", [100, 90])).toContainText(/Moonlight \+5\s*MCS 56/);
  await expect(cards(gm)).toHaveCount(1);
  await expect.poll(() => gm.evaluate(() => heard)).toEqual([[true, "Maren"]]);
});
