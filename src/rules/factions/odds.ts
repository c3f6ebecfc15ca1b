import { contestOdds, spreadOf, type ContestOdds, type Spread } from "../contest.ts";
import { reaches } from "./difficulty.ts";
import type { Options } from "./options.ts";
import { criticalOf, poolOf, type Critical } from "./pool.ts";
import { resultOf, totalOf, type Check } from "./resolve.ts";

interface Outcome {
  total: number;
  critical: Critical | undefined;
  ways: number;
}

/** Only the highest die matters, and n dice have h^n - (h - 1)^n ways for it to be h: at most 100 outcomes. */
function outcomesOf(check: Check, options: Options): Outcome[] {
  const { number, faces } = poolOf(check.dots);
  const outcomes: Outcome[] = [];
  for (let highest = 1; highest <= faces; highest++) {
    const ways = highest ** number - (highest - 1) ** number;
    const critical = criticalOf(check.dots, [highest], options);
    for (let extra = 1; extra <= 10; extra++) {
      outcomes.push({ total: totalOf(check, resultOf(highest, critical, extra)), critical, ways });
    }
  }
  return outcomes;
}

function oddsOf(check: Check, options: Options, counts: (outcome: Outcome) => boolean): number {
  let counted = 0;
  let all = 0;
  for (const outcome of outcomesOf(check, options)) {
    all += outcome.ways;
    if (counts(outcome)) counted += outcome.ways;
  }
  return counted / all;
}

function totalsOf(check: Check, options: Options): Spread {
  return spreadOf(outcomesOf(check, options).map(({ total, ways }) => [total, ways]));
}

/** A check with no Difficulty cannot fail. */
export function checkOdds(check: Check, options: Options): number {
  const { difficulty = -Infinity } = check;
  return oddsOf(check, options, ({ total }) => reaches(total, difficulty, options));
}

export function criticalOdds(check: Check, options: Options): Record<Critical, number> {
  return {
    success: oddsOf(check, options, ({ critical }) => critical === "success"),
    failure: oddsOf(check, options, ({ critical }) => critical === "failure"),
  };
}

export function opposedOdds(a: Check, b: Check, options: Options): ContestOdds {
  return contestOdds(totalsOf(a, options), totalsOf(b, options));
}

/** The odds against an opponent who has already rolled. */
export function oddsAgainstTotal(check: Check, total: number, options: Options): ContestOdds {
  return contestOdds(totalsOf(check, options), spreadOf([[total, 1]]));
}
