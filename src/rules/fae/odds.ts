import { contestOdds, spreadOf, type ContestOdds, type Spread } from "../contest.ts";
import { mcsOf } from "./chance.ts";
import { scoreOf } from "./compare.ts";
import { improvementChances, type Tested } from "./improvement.ts";
import type { Options } from "./options.ts";
import { resolveTest, targetOf } from "./resolve.ts";

/** Each MCS that a test may turn out to have, with its odds. A plain test has one, with odds 1. */
export type Chances = { mcs: number; odds: number }[];

const ROLLS = Array.from({ length: 100 }, (_, index) => index + 1);

export function testOdds(mcs: number): number {
  return targetOf(mcs) / 100;
}

/** The odds of earning at least one improvement die. */
export function improvementOdds(mcs: number, tested: Tested): number {
  const earning = ROLLS.filter((roll) => {
    const { skill, attribute } = improvementChances(mcs, roll, tested);
    return skill || attribute;
  });
  return earning.length / 100;
}

/** The main test's MCS over every supporting roll, lowest first. `sum` is unfloored, as the floor applies once. */
export function supportedChances(sum: number, supportMcs: number, options: Options): Chances {
  const counts = spreadOf(ROLLS.map((roll) => [mcsOf(sum + resolveTest(supportMcs, roll, options).margin), 1]));
  return [...counts].map(([mcs, count]) => ({ mcs, odds: count / 100 })).sort((a, b) => a.mcs - b.mcs);
}

/** A roll that succeeds has the same Margin at any MCS, so each roll is resolved only once. */
function scoresOf(chances: Chances, options: Options): Spread {
  const failure = scoreOf(resolveTest(100, 100, options));
  return spreadOf(
    ROLLS.flatMap((roll): [number, number][] => {
      let passing = 0;
      let failing = 0;
      for (const { mcs, odds } of chances) {
        if (roll <= targetOf(mcs)) passing += odds;
        else failing += odds;
      }
      return [
        [scoreOf(resolveTest(100, roll, options)), passing],
        [failure, failing],
      ];
    }),
  );
}

/** `tie` includes two failures. */
export function opposedOdds(a: Chances, b: Chances, options: Options): ContestOdds {
  return contestOdds(scoresOf(a, options), scoresOf(b, options));
}
