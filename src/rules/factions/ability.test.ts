import { expect, it } from "vitest";
import { netSuccesses, RESISTANCE_DIFFICULTY } from "./index.ts";

it("leaves 3 of 4 successes after a resistance of 14", () => {
  expect(netSuccesses(4, 14 - RESISTANCE_DIFFICULTY, 0)).toEqual({ resisted: 1, net: 3 });
});

it.each([
  [4, 0, 0, 0, 4],
  [4, 1, 0, 0, 4],
  [4, 3, 2, 1, 1],
  [4, 8, 0, 4, 0],
  [4, 6, 5, 3, 0],
])(
  "%i successes against a resistance of %i and a Counter of %i: %i resisted, %i net",
  (successes, resistance, counter, resisted, net) => {
    expect(netSuccesses(successes, resistance, counter)).toEqual({ resisted, net });
  },
);
