import { expect, it } from "vitest";
import { compareTotals } from "./index.ts";

it.each([
  [14, 12, "first", 2],
  [-3, 1, "second", 4],
  [12, 12, "tie", 0],
])("%i against %i goes to %s by %i", (a, b, winner, by) => {
  expect(compareTotals(a, b)).toEqual({ winner, by });
});
