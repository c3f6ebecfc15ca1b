import { describe, expect, it } from "vitest";
import { range } from "../testing.ts";
import {
  checkOdds,
  criticalOdds,
  oddsAgainstTotal,
  opposedOdds,
  poolOf,
  resolveCheck,
  type Check,
  type Options,
  type Result,
} from "./index.ts";

const OPTIONS = { meetsDifficulty: true, untrainedCritical: true };

it.each([
  [5, 2, 10, 0.84],
  [5, 2, 15, 0.19],
  [5, 2, 20, 0.114],
  [5, 2, 25, 0.019],
  [10, 1, 5, 0.95],
  [6, 2, 8, 0.99],
  [6, 2, 12, 0.75],
  [5, 20, -5, 1],
  [5, 20, 26, 0],
  [5, 2, undefined, 1],
])("base %i with %i dots against %s has odds of %f", (base, dots, difficulty, odds) => {
  expect(checkOdds({ base, dots, difficulty }, OPTIONS)).toBe(odds);
});

it("stays accurate at 20 dots", () => {
  const { success, failure } = criticalOdds({ base: 0, dots: 20 }, OPTIONS);
  expect(success).toBeCloseTo(1 - 0.9 ** 20, 12);
  expect(failure * 1e20).toBeCloseTo(1, 12);
});

/** Every throw of the pool with every extra die: all equally likely. */
function everyResult(check: Check, options: Options): Result[] {
  const { number, faces } = poolOf(check.dots);
  let pools: number[][] = [[]];
  for (let die = 0; die < number; die++)
    pools = pools.flatMap((pool) => range(1, faces).map((face) => [...pool, face]));
  return pools.flatMap((pool) => range(1, 10).map((extra) => resolveCheck(check, { pool, extra }, options)));
}

function share<Each>(all: Each[], counts: (each: Each) => boolean): number {
  return all.filter(counts).length / all.length;
}

describe.each([OPTIONS, { meetsDifficulty: false, untrainedCritical: false }])("with %j", (options) => {
  it.each([0, 1, 2, 3])("%i dots have the odds that counting every throw gives", (dots) => {
    const check = { base: 5, dots, modifier: -2 };
    const all = everyResult(check, options);
    expect(criticalOdds(check, options)).toEqual({
      success: share(all, ({ critical }) => critical === "success"),
      failure: share(all, ({ critical }) => critical === "failure"),
    });
    for (const target of range(-8, 24)) {
      const wins = all.filter(({ total }) => total > target).length;
      const ties = all.filter(({ total }) => total === target).length;
      expect(checkOdds({ ...check, difficulty: target }, options)).toBe(
        (wins + (options.meetsDifficulty ? ties : 0)) / all.length,
      );
      expect(oddsAgainstTotal(check, target, options)).toEqual({
        win: wins / all.length,
        tie: ties / all.length,
        lose: (all.length - wins - ties) / all.length,
      });
    }
  });

  it.each([
    [0, 0],
    [2, 0],
    [1, 2],
  ])("%i dots against %i have the odds that comparing every pair gives", (dotsA, dotsB) => {
    const a = { base: 5, dots: dotsA, modifier: 1 };
    const b = { base: 7, dots: dotsB };
    const others = everyResult(b, options);
    const gaps = everyResult(a, options).flatMap((x) => others.map((y) => x.total - y.total));
    expect(opposedOdds(a, b, options)).toEqual({
      win: share(gaps, (gap) => gap > 0),
      tie: share(gaps, (gap) => gap === 0),
      lose: share(gaps, (gap) => gap < 0),
    });
  });
});
