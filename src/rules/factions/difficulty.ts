import type { Options } from "./options.ts";

export const DIFFICULTIES = {
  veryEasy: 5,
  easy: 8,
  average: 10,
  moderate: 12,
  hard: 15,
  veryHard: 18,
  extremelyHard: 20,
  nighImpossible: 22,
  unbelievable: 25,
} as const;
export type DifficultyName = keyof typeof DIFFICULTIES;

export function reaches(total: number, difficulty: number, options: Options): boolean {
  return options.meetsDifficulty ? total >= difficulty : total > difficulty;
}

/** The highest named Difficulty against which a total would succeed. */
export function difficultyReached(total: number, options: Options): DifficultyName | undefined {
  let reached: DifficultyName | undefined;
  let name: DifficultyName;
  for (name in DIFFICULTIES) if (reaches(total, DIFFICULTIES[name], options)) reached = name;
  return reached;
}
