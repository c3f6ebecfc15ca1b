import { expect, it } from "vitest";
import { criticalOf, poolOf } from "./index.ts";

it.each([
  [-1, 1, 6],
  [0, 1, 6],
  [1, 1, 10],
  [4, 4, 10],
  [20, 20, 10],
  [21, 20, 10],
])("%i dots roll %id%i", (dots, number, faces) => {
  expect(poolOf(dots)).toEqual({ number, faces });
});

it.each([
  [2, [3, 10], true, "success"],
  [2, [1, 10], true, "success"],
  [2, [9, 9], true, undefined],
  [2, [1, 2], true, undefined],
  [2, [1, 1], false, "failure"],
  [1, [1], false, "failure"],
  [0, [1], true, "failure"],
  [0, [1], false, undefined],
  [0, [6], true, undefined],
])("%i dots showing %j, with untrainedCritical %s, is Critical: %s", (dots, pool, untrainedCritical, expected) => {
  expect(criticalOf(dots, pool, { meetsDifficulty: true, untrainedCritical })).toBe(expected);
});
