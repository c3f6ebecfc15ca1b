import { expect, it } from "vitest";
import { range } from "../testing.ts";
import { improvementChances, improvementGain } from "./index.ts";

it.each([
  ["skill", "skill", [33, 34, 35, 36, 37]],
  ["skill", "attribute", [35]],
  ["attribute", "skill", []],
  ["attribute", "attribute", [35]],
] as const)("at MCS 35, the %s test earns the %s die on %j", (tested, die, rolls) => {
  expect(range(1, 100).filter((roll) => improvementChances(35, roll, tested)[die])).toEqual(rolls);
});

it.each([
  [25, 4, 1, 1],
  [25, 3, 0, 0],
  [25, 1, 0, 0],
  [24, 3, 1, 1],
  [25, 10, 1, 7],
  [0, 1, 1, 1],
  [94, 10, 1, 1],
  [95, 10, 0, 0],
])("rating %i with a die of %i gains %i, or %i by difference", (rating, die, one, difference) => {
  expect(improvementGain(rating, die, "one")).toBe(one);
  expect(improvementGain(rating, die, "difference")).toBe(difference);
});
