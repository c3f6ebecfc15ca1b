import { expect, forceDice, reload, settled, test } from "../support/table.ts";
import { d10 } from "./cards.ts";
import { button, cards, createActor, MAREN, NIX, ODILE, openSheet } from "./cast.ts";
import { expectWarning } from "./sheet-actions.ts";

const roll = (page, uuid, name) =>
  page.evaluate(async (args) => void (await game.system.api.roll(...args)), [uuid, name]);

test("a pool's Roll holds the rules' total and its extra die, and a copy must earn its own", async ({ gm }) => {
  const uuid = await createActor(gm, NIX);
  await forceDice(gm, ...d10(1, 1, 4));
  await roll(gm, uuid, "Notice");
  await reload(gm);
  await forceDice(gm, ...d10(3, 7, 10, 10, 10));
  const rolls = await gm.evaluate(async () => {
    const [stored] = game.messages.contents.at(-1).rolls;
    const [plain, lucky] = [await stored.reroll(), await stored.clone().evaluate()];
    const revived = Roll.fromData(JSON.parse(JSON.stringify(lucky)));
    const extremes = [{ maximize: true }, { minimize: true }].map((options) => revived.clone().evaluateSync(options));
    return [stored, plain, lucky, revived, ...extremes].map((roll) => [
      roll.constructor.name,
      roll.formula,
      roll.total,
    ]);
  });
  expect(rolls).toEqual(
    [
      ["2d10kh + 5 - 1d10", 1],
      ["2d10kh + 5", 12],
      ["2d10kh + 5 + 1d10", 25],
      ["2d10kh + 5 + 1d10", 25],
      ["2d10kh + 5 + 1d10", 25],
      ["2d10kh + 5 - 1d10", 4],
    ].map((facts) => ["FactionsRoll", ...facts]),
  );
});

test("a percentile Roll keeps its chance through saving and rerolling, and plain rolls stay plain", async ({ gm }) => {
  const uuid = await createActor(gm, MAREN);
  await forceDice(gm, [100, 34]);
  await roll(gm, uuid, "Sword");
  await reload(gm);
  await forceDice(gm, [100, 60]);
  const [rolls, plain] = await gm.evaluate(async () => {
    const [stored] = game.messages.contents.at(-1).rolls;
    const rolls = [stored, await stored.reroll(), stored.clone().evaluateSync({ minimize: true })];
    return [
      rolls.map(({ constructor, total, outcome }) => [constructor.name, total, outcome.success]),
      Roll.create("1d100").constructor === Roll,
    ];
  });
  expect(rolls).toEqual([
    ["FaeRoll", 34, true],
    ["FaeRoll", 60, false],
    ["FaeRoll", 1, true],
  ]);
  expect(plain).toBe(true);
});

test("physical dice are asked for before any card, the extra die included", async ({ gm, player1 }) => {
  const owned = (data) => createActor(gm, data, { Player1: "OWNER" });
  const [maren, odile] = [await owned(MAREN), await owned(ODILE)];
  await gm.evaluate(async () => {
    await game.settings.set("fae-factions", "botch", true);
    await game.users.getName("Player1").update({ role: CONST.USER_ROLES.TRUSTED });
  });
  await player1.evaluate(() => game.settings.set("core", "diceConfiguration", { d10: "manual", d100: "manual" }));
  await settled(gm, player1);

  async function throwFor(uuid, name, ...throws) {
    const before = await cards(player1).count();
    await button(await openSheet(player1, uuid), name).click();
    for (const faces of throws) {
      const inputs = player1.locator(".roll-resolver input[type=number]");
      await expect(inputs).toHaveCount(faces.length);
      await expect(cards(player1)).toHaveCount(before);
      for (const [index, face] of faces.entries()) await inputs.nth(index).fill(String(face));
      await player1.locator(".roll-resolver button[type=submit]").click();
    }
    return cards(player1).nth(before);
  }
  const lastTotal = () => player1.evaluate(() => game.messages.contents.at(-1).rolls[0].total);

  await expect(await throwFor(maren, "Sword", ["00"])).toContainText("Botch");
  expect(await lastTotal()).toBe(100);
  await expect(await throwFor(odile, "Notice", [1, 1], [5])).toContainText(/Total 1 .*Critical Failure/s);
  await expect(await throwFor(odile, "Notice", [4, 0], [0])).toContainText(/Total 26 .*Critical Success/s);
  expect(await lastTotal()).toBe(26);
  await throwFor(odile, "Notice", [4, 11]);
  await expectWarning(player1, "d10 must be from 1 to 10.");
  await expect(cards(player1)).toHaveCount(3);
});
