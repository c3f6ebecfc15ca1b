import { reaches } from "./difficulty.ts";
import type { Options } from "./options.ts";
import { criticalOf, poolOf, type Critical } from "./pool.ts";

/** `base` is Attribute + Talent. */
export interface Check {
  base: number;
  dots: number;
  modifier?: number;
  difficulty?: number;
}

/** `extra` is the d10 that follows a Critical. It is ignored when it is not due. */
export interface Dice {
  pool: number[];
  extra?: number;
}

/** `success` and `successes` are present only against a Difficulty. */
export interface Result {
  total: number;
  /** What the dice add to the total: negative after a Critical Failure. */
  result: number;
  critical?: Critical;
  success?: boolean;
  successes?: number;
}

function isFace(die: number, faces: number): boolean {
  return Number.isInteger(die) && die >= 1 && die <= faces;
}

export function resultOf(highest: number, critical: Critical | undefined, extra: number): number {
  if (!critical) return highest;
  return critical === "success" ? highest + extra : -extra;
}

export function totalOf(check: Check, result: number): number {
  return check.base + (check.modifier ?? 0) + result;
}

/** @throws {RangeError} If the pool does not fit the dots, or the extra die is due and is not a face of a d10. */
export function resolveCheck(check: Check, { pool, extra = 0 }: Dice, options: Options): Result {
  const { number, faces } = poolOf(check.dots);
  if (pool.length !== number || !pool.every((die) => isFace(die, faces))) {
    throw new RangeError(`The pool [${pool.join(", ")}] is not a throw of ${number}d${faces}`);
  }
  const critical = criticalOf(check.dots, pool, options);
  if (critical && !isFace(extra, 10)) throw new RangeError("A Critical needs an extra die from 1 to 10");

  const result = resultOf(Math.max(...pool), critical, extra);
  const total = totalOf(check, result);
  const rolled = { total, result, ...(critical && { critical }) };
  if (check.difficulty === undefined) return rolled;
  return {
    ...rolled,
    success: reaches(total, check.difficulty, options),
    successes: Math.max(0, total - check.difficulty),
  };
}
