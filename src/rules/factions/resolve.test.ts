import { expect, it } from "vitest";
import { resolveCheck, type Dice, type Result } from "./index.ts";

const OPTIONS = { meetsDifficulty: true, untrainedCritical: true };
const NIX = { base: 5, dots: 2 };

it.each<[Dice, Result]>([
  [{ pool: [3, 7] }, { total: 12, result: 7 }],
  [
    { pool: [3, 10], extra: 6 },
    { total: 21, result: 16, critical: "success" },
  ],
  [
    { pool: [1, 1], extra: 4 },
    { total: 1, result: -4, critical: "failure" },
  ],
  [
    { pool: [1, 1], extra: 5 },
    { total: 0, result: -5, critical: "failure" },
  ],
  [
    { pool: [10, 10], extra: 10 },
    { total: 25, result: 20, critical: "success" },
  ],
  [{ pool: [1, 2] }, { total: 7, result: 2 }],
  [
    { pool: [1, 2], extra: 9 },
    { total: 7, result: 2 },
  ],
])("Nix's %j gives %j", (dice, expected) => {
  expect(resolveCheck(NIX, dice, OPTIONS)).toStrictEqual(expected);
});

it.each([
  [9, true, true, 4],
  [13, true, true, 0],
  [14, true, false, 0],
  [13, false, false, 0],
  [12, false, true, 1],
  [0, true, true, 13],
])("13 against %i, with meetsDifficulty %s, succeeds: %s, by %i", (difficulty, meetsDifficulty, success, successes) => {
  const result = resolveCheck({ ...NIX, modifier: 1, difficulty }, { pool: [3, 7] }, { ...OPTIONS, meetsDifficulty });
  expect(result).toEqual({ total: 13, result: 7, success, successes });
});

it("lets a high base succeed through a Critical Failure", () => {
  const result = resolveCheck({ base: 10, dots: 1, difficulty: 5 }, { pool: [1], extra: 5 }, OPTIONS);
  expect(result).toMatchObject({ critical: "failure", success: true });
});

it.each<[number, Dice]>([
  [2, { pool: [3] }],
  [2, { pool: [3, 4, 5] }],
  [0, { pool: [] }],
  [0, { pool: [7] }],
  [2, { pool: [0, 4] }],
  [2, { pool: [3, 11] }],
  [1, { pool: [2.5] }],
  [1, { pool: [10] }],
  [0, { pool: [1] }],
  [1, { pool: [1], extra: 11 }],
])("refuses %i dots with %j", (dots, dice) => {
  expect(() => resolveCheck({ base: 5, dots }, dice, OPTIONS)).toThrow(RangeError);
});

it("says what is wrong with the dice", () => {
  expect(() => resolveCheck(NIX, { pool: [3, 11] }, OPTIONS)).toThrow("[3, 11] is not a throw of 2d10");
  expect(() => resolveCheck(NIX, { pool: [3, 10] }, OPTIONS)).toThrow("extra die");
});
