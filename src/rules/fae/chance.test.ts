import { describe, expect, it } from "vitest";
import { NO_OPTIONS, range } from "../testing.ts";
import { chanceOf, tenth, trackPenalty } from "./index.ts";

describe("tenth", () => {
  it.each([
    [24, 2],
    [25, 3],
    [0, 0],
    [4, 0],
    [5, 1],
    [-4, 0],
    [-5, 0],
    [-6, -1],
    [-25, -2],
  ])("of %i is %i", (n, expected) => {
    expect(tenth(n)).toBe(expected);
  });

  it("is the nearest whole number for every rating", () => {
    for (const n of range(-999, 999)) expect(tenth(n)).toBe(Math.round(n / 10) + 0);
  });
});

it.each([
  [0, 20, 0],
  [10, 20, 0],
  [11, 20, -10],
  [15, 20, -10],
  [16, 20, -20],
  [25, 20, -20],
  [10, 21, 0],
  [11, 21, -10],
  [15, 21, -10],
  [16, 21, -20],
  [1, 1, -20],
  [5, 0, 0],
])("%i harm on a track of %i costs %i", (value, max, expected) => {
  expect(trackPenalty({ value, max })).toBe(expected);
});

describe("chanceOf", () => {
  const brutus = { rating: 25, primary: 63, luck: 37 };
  const hurt = { ...brutus, wounds: { value: 11, max: 20 }, fatigue: { value: 16, max: 20 } };
  const woundLevels = { ...NO_OPTIONS, woundLevels: true };

  it("gives Brutus 35 with his sword", () => {
    expect(chanceOf(brutus, woundLevels)).toEqual({ mcs: 35, primary: 6, luck: 4, wounds: 0, fatigue: 0, sum: 35 });
  });

  it("adds only Luck to an Attribute test", () => {
    expect(chanceOf({ rating: 63, luck: 37 }, NO_OPTIONS)).toMatchObject({ mcs: 67, primary: 0 });
  });

  it("counts both tracks, and only with Wound Levels", () => {
    expect(chanceOf(hurt, woundLevels)).toMatchObject({ mcs: 5, wounds: -10, fatigue: -20 });
    expect(chanceOf(hurt, NO_OPTIONS)).toMatchObject({ mcs: 35, wounds: 0, fatigue: 0 });
  });

  it.each([
    [[-70], 1, -35],
    [[-70, 40], 5, 5],
    [[-35], 1, 0],
    [[85], 120, 120],
  ])("floors once, after modifiers of %j, and has no ceiling", (values, mcs, sum) => {
    const modifiers = values.map((value) => ({ label: "", value }));
    expect(chanceOf({ ...brutus, modifiers }, NO_OPTIONS)).toMatchObject({ mcs, sum });
  });
});
