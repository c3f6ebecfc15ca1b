import { expect, it } from "vitest";
import { NO_OPTIONS } from "../testing.ts";
import { compareTests, resolveTest } from "./index.ts";

it.each([
  [40, 10, "first", 30],
  [10, 40, "second", 30],
  [18, 22, "tie", 0],
  [2, 3, "tie", 0],
  [20, 70, "first", 20],
  [2, 70, "first", 0],
  [70, 2, "second", 0],
  [60, 70, "none", 0],
])("with Easy Math at MCS 50, %i against %i goes to %s by %i", (a, b, winner, by) => {
  const options = { ...NO_OPTIONS, easyMath: true };
  expect(compareTests(resolveTest(50, a, options), resolveTest(50, b, options))).toEqual({ winner, by });
});
