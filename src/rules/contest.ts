/** The chances, from 0 to 1, of the first side of a contest. */
export interface ContestOdds {
  win: number;
  tie: number;
  lose: number;
}

/** The weight of each score that a side can get. Weights are relative, so whole counts stay exact. */
export type Spread = ReadonlyMap<number, number>;

/** Adds up the weights of equal scores. */
export function spreadOf(outcomes: Iterable<readonly [score: number, weight: number]>): Spread {
  const spread = new Map<number, number>();
  for (const [score, weight] of outcomes) spread.set(score, (spread.get(score) ?? 0) + weight);
  return spread;
}

/** The higher score wins. */
export function contestOdds(a: Spread, b: Spread): ContestOdds {
  let win = 0;
  let tie = 0;
  let lose = 0;
  for (const [scoreA, weightA] of a) {
    for (const [scoreB, weightB] of b) {
      const weight = weightA * weightB;
      if (scoreA > scoreB) win += weight;
      else if (scoreA < scoreB) lose += weight;
      else tie += weight;
    }
  }
  const all = win + tie + lose;
  return { win: win / all, tie: tie / all, lose: lose / all };
}
