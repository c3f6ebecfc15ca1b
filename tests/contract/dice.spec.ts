import { expect, forceDice, test } from "../support/table.ts";

test("each die takes one draw from randomUniform, and kh keeps one while the rest stay in order", async ({ gm }) => {
  await forceDice(gm, [10, 8], [10, 3], [10, 8], [100, 100]);
  const { total, results } = await gm.evaluate(async () => {
    const roll = await new Roll("3d10kh + 1d100 - 3").evaluate();
    return { total: roll.total, results: roll.dice[0].results };
  });
  expect(total).toBe(105);
  expect(results.map(({ result }) => result)).toEqual([8, 3, 8]);
  expect(results.filter(({ active }) => active)).toHaveLength(1);
});

test("a Roll cannot be evaluated twice", async ({ gm }) => {
  await expect(gm.evaluate(async () => (await new Roll("1d6").evaluate()).evaluate())).rejects.toThrow(
    /already been evaluated/,
  );
});

test("a registered subclass comes back from a message with its options and total, but not its fields", async ({
  gm,
}) => {
  const revived = await gm.evaluate(async () => {
    class ProbeRoll extends Roll {
      async _evaluate(options) {
        await super._evaluate(options);
        return Object.assign(this, { _total: 42, note: "lost" });
      }
    }
    CONFIG.Dice.rolls.push(ProbeRoll);
    const [roll] = (await new ProbeRoll("1d6", {}, { dots: 2 }).toMessage()).rolls;
    return [roll instanceof ProbeRoll, roll.total, roll.options.dots, roll.note];
  });
  expect(revived).toEqual([true, 42, 2, undefined]);
});

test("a die added to an evaluated Roll survives JSON, and joins its copies after resetFormula", async ({ gm }) => {
  await forceDice(gm, [6, 2], [10, 7]);
  const facts = await gm.evaluate(async () => {
    const roll = await new Roll("1d6").evaluate();
    const extra = await new Roll("1d10").evaluate();
    roll.terms.push(new foundry.dice.terms.OperatorTerm({ operator: "+" }), ...extra.terms);
    const before = roll.clone().formula;
    roll.resetFormula();
    const faces = Roll.fromData(JSON.parse(JSON.stringify(roll))).dice.map(({ total }) => total);
    return [before, roll.clone().formula, faces];
  });
  expect(facts).toEqual(["1d6", "1d6 + 1d10", [2, 7]]);
});

test("fromTerms makes an evaluated Roll of evaluated terms", async ({ gm }) => {
  await forceDice(gm, [6, 4]);
  const copy = await gm.evaluate(async () => Roll.fromTerms((await new Roll("1d6 + 2").evaluate()).terms).toJSON());
  expect(copy).toMatchObject({ formula: "1d6 + 2", total: 6, evaluated: true });
});

test("physical dice are asked for, unless the Roll may not be interactive", async ({ gm }) => {
  await gm.evaluate(() => game.settings.set("core", "diceConfiguration", { d10: "manual" }));
  await forceDice(gm, [10, 2]);
  expect(await gm.evaluate(async () => (await new Roll("1d10").evaluate({ allowInteractive: false })).total)).toBe(2);
  const total = gm.evaluate(async () => (await new Roll("1d10 + 1").evaluate()).total);
  await gm.locator(".roll-resolver input[type=number]").fill("9");
  await gm.locator(".roll-resolver button[type=submit]").click();
  expect(await total).toBe(10);
});
