import fc from "fast-check";
import { expect, it } from "vitest";
import { NO_OPTIONS, range, SEEDED } from "../testing.ts";
import {
  compareTests,
  improvementOdds,
  opposedOdds,
  resolveTest,
  supportedChances,
  testOdds,
  type Chances,
  type Options,
  type Result,
} from "./index.ts";

const ROLLS = range(1, 100);
const anyOptions = fc
  .record({ easyMath: fc.boolean(), luckyStrike: fc.boolean() })
  .map((some) => ({ ...NO_OPTIONS, ...some }));

it.each([
  [-5, 0.01],
  [1, 0.01],
  [35, 0.35],
  [95, 0.95],
  [111, 0.95],
])("MCS %i has odds of %f", (mcs, odds) => {
  expect(testOdds(mcs)).toBe(odds);
});

it("has the odds that counting the rolls gives", () => {
  for (const mcs of range(1, 120)) {
    expect(testOdds(mcs)).toBe(ROLLS.filter((roll) => resolveTest(mcs, roll, NO_OPTIONS).success).length / 100);
  }
});

it.each([
  [1, 0.03, 0.01],
  [2, 0.04, 0.01],
  [35, 0.05, 0.01],
  [100, 0.03, 0.01],
  [102, 0.01, 0],
  [103, 0, 0],
])("MCS %i earns a die with odds of %f for a skill and %f for an Attribute", (mcs, skill, attribute) => {
  expect([improvementOdds(mcs, "skill"), improvementOdds(mcs, "attribute")]).toEqual([skill, attribute]);
});

it("adds a supporting Margin, and nothing for a failure", () => {
  expect(supportedChances(30, 2, { ...NO_OPTIONS, luckyStrike: true })).toEqual([
    { mcs: 30, odds: 0.98 },
    { mcs: 32, odds: 0.01 },
    { mcs: 130, odds: 0.01 },
  ]);
});

it("applies the floor after the supporting Margin", () => {
  expect(supportedChances(-10, 12, NO_OPTIONS)).toEqual([
    { mcs: 1, odds: 0.99 },
    { mcs: 2, odds: 0.01 },
  ]);
});

function throwsOf(chances: Chances, options: Options): { result: Result; odds: number }[] {
  return chances.flatMap(({ mcs, odds }) =>
    ROLLS.map((roll) => ({ result: resolveTest(mcs, roll, options), odds: odds / 100 })),
  );
}

it("has the opposed odds that comparing every pair of rolls gives", () => {
  const sum = fc.integer({ min: -5, max: 110 });
  fc.assert(
    fc.property(sum, fc.integer({ min: 1, max: 6 }), sum, anyOptions, (main, support, other, options) => {
      const a = supportedChances(main, support, options);
      const b = [{ mcs: Math.max(1, other), odds: 1 }];
      const counted = { first: 0, second: 0, tie: 0, none: 0 };
      const others = throwsOf(b, options);
      for (const x of throwsOf(a, options)) {
        for (const y of others) counted[compareTests(x.result, y.result).winner] += x.odds * y.odds;
      }
      const { win, tie, lose } = opposedOdds(a, b, options);
      expect(win).toBeCloseTo(counted.first, 9);
      expect(tie).toBeCloseTo(counted.tie + counted.none, 9);
      expect(lose).toBeCloseTo(counted.second, 9);
      expect(opposedOdds(b, a, options).lose).toBeCloseTo(win, 9);
    }),
    { ...SEEDED, numRuns: 25 },
  );
});
