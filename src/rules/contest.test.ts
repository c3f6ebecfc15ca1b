import { expect, it } from "vitest";
import { contestOdds, spreadOf } from "./contest.ts";

it("adds up the weights of equal scores", () => {
  expect(
    spreadOf([
      [1, 2],
      [5, 1],
      [1, 3],
    ]),
  ).toEqual(
    new Map([
      [1, 5],
      [5, 1],
    ]),
  );
});

it("weighs every pair of scores", () => {
  const odds = contestOdds(
    spreadOf([
      [1, 1],
      [3, 3],
    ]),
    spreadOf([
      [1, 3],
      [2, 2],
    ]),
  );
  expect(odds).toEqual({ win: 0.75, tie: 0.15, lose: 0.1 });
});
