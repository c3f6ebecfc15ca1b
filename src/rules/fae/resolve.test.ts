import { expect, it } from "vitest";
import { NO_OPTIONS, range } from "../testing.ts";
import { resolveTest, type Options, type Result } from "./index.ts";

const FAILURE = { success: false, margin: 0, botch: false, luckyStrike: false, easyMath: false, autoFail: false };

it.each<[number, number, Partial<Options>, Partial<Result>]>([
  [35, 2, {}, { success: true, margin: 2 }],
  [35, 2, { easyMath: true }, { success: true, margin: 0, easyMath: true }],
  [35, 4, { easyMath: true }, { success: true, margin: 0, easyMath: true }],
  [35, 5, { easyMath: true }, { success: true, margin: 10, easyMath: true }],
  [35, 30, { easyMath: true }, { success: true, margin: 30 }],
  [95, 95, { easyMath: true }, { success: true, margin: 100, easyMath: true }],
  [35, 36, { easyMath: true }, {}],
  [35, 1, {}, { success: true, margin: 1 }],
  [35, 1, { luckyStrike: true, easyMath: true }, { success: true, margin: 100, luckyStrike: true }],
  [35, 2, { luckyStrike: true }, { success: true, margin: 2 }],
  [35, 35, {}, { success: true, margin: 35 }],
  [35, 36, {}, {}],
  [35, 38, {}, {}],
  [35, 100, {}, {}],
  [35, 100, { botch: true }, { botch: true }],
  [35, 99, { botch: true }, {}],
  [120, 95, {}, { success: true, margin: 95 }],
  [120, 96, {}, { autoFail: true }],
  [96, 96, {}, { autoFail: true }],
  [96, 97, {}, {}],
  [120, 100, { botch: true }, { botch: true, autoFail: true }],
  [1, 1, {}, { success: true, margin: 1 }],
  [1, 2, {}, {}],
])("at MCS %i, a roll of %i with %j gives %j", (mcs, roll, options, expected) => {
  expect(resolveTest(mcs, roll, { ...NO_OPTIONS, ...options })).toEqual({ ...FAILURE, ...expected });
});

it("succeeds on the same rolls whatever the optional rules", () => {
  const all = { botch: true, easyMath: true, luckyStrike: true, quickTest: true, woundLevels: true };
  for (const mcs of range(1, 120)) {
    for (const options of [NO_OPTIONS, all]) {
      expect(range(1, 100).filter((roll) => resolveTest(mcs, roll, options).success)).toEqual(
        range(1, Math.min(mcs, 95)),
      );
    }
  }
});
