import type { Options } from "./options.ts";

/** `value` is the harm taken. A `max` of 0 means that the track is not set. */
export interface Track {
  value: number;
  max: number;
}

/** `primary` and `luck` are ratings, not tenths. */
export interface Test {
  rating: number;
  primary?: number;
  luck: number;
  modifiers?: { label: string; value: number }[];
  wounds?: Track;
  fatigue?: Track;
}

/** The Modified Chance of Success, and what each part of the test adds to it. */
export interface Chance {
  mcs: number;
  primary: number;
  luck: number;
  wounds: number;
  fatigue: number;
  /** The MCS before its floor, to which a supporting Margin is added. */
  sum: number;
}

/** A tenth to the nearest whole number, halves up. `Math.round` would give -0 for small negatives. */
export function tenth(n: number): number {
  return Math.floor((n + 5) / 10);
}

export function mcsOf(sum: number): number {
  return Math.max(1, sum);
}

/** What a track costs when Wound and Fatigue Levels are in use. */
export function trackPenalty({ value, max }: Track): number {
  if (max <= 0) return 0;
  if (value > max * 0.75) return -20;
  return value > max * 0.5 ? -10 : 0;
}

export function chanceOf(test: Test, options: Options): Chance {
  const penalty = (track: Track | undefined): number => (options.woundLevels && track ? trackPenalty(track) : 0);
  const primary = tenth(test.primary ?? 0);
  const luck = tenth(test.luck);
  const wounds = penalty(test.wounds);
  const fatigue = penalty(test.fatigue);
  let sum = test.rating + primary + luck + wounds + fatigue;
  for (const { value } of test.modifiers ?? []) sum += value;
  return { mcs: mcsOf(sum), primary, luck, wounds, fatigue, sum };
}
