import { expect, it } from "vitest";
import { difficultyReached } from "./index.ts";

it.each([
  [5, "veryEasy", undefined],
  [8, "easy", "veryEasy"],
  [10, "average", "easy"],
  [12, "moderate", "average"],
  [15, "hard", "moderate"],
  [18, "veryHard", "hard"],
  [20, "extremelyHard", "veryHard"],
  [22, "nighImpossible", "extremelyHard"],
  [25, "unbelievable", "nighImpossible"],
])("%i just reaches %s", (total, name, below) => {
  const meets = { meetsDifficulty: true, untrainedCritical: true };
  const beats = { ...meets, meetsDifficulty: false };
  expect([difficultyReached(total, meets), difficultyReached(total - 1, meets)]).toEqual([name, below]);
  expect([difficultyReached(total + 1, beats), difficultyReached(total, beats)]).toEqual([name, below]);
});
