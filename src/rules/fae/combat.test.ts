import { expect, it } from "vitest";
import { ACTION_COSTS, damageOf } from "./index.ts";

it.each([
  [12, 2, 1],
  [12, 0, 0],
  [12, 50, 6],
  [12, 51, 7],
  [12, 100, 12],
  [100, 7, 7],
  [0, 35, 0],
  [-3, 10, 0],
])("damage %i at Margin %i deals %i", (damage, margin, expected) => {
  expect(damageOf(damage, margin)).toBe(expected);
});

it("charges 25 for a short action and 50 for a full one", () => {
  expect(ACTION_COSTS).toEqual({ short: 25, full: 50 });
});
