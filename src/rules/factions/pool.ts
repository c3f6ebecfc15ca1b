import { DOTS_LIMIT } from "../limits.ts";
import type { Options } from "./options.ts";

export type Critical = "success" | "failure";

/** The dice of the first throw. Effects can push dots out of range, so they are held to it here. */
export function poolOf(dots: number): { number: number; faces: number } {
  return dots >= 1 ? { number: Math.min(Math.floor(dots), DOTS_LIMIT), faces: 10 } : { number: 1, faces: 6 };
}

/** A Critical of either kind means that the extra d10 is due. */
export function criticalOf(dots: number, pool: readonly number[], options: Options): Critical | undefined {
  const highest = Math.max(...pool);
  if (highest === 10) return "success";
  return highest === 1 && (dots >= 1 || options.untrainedCritical) ? "failure" : undefined;
}
