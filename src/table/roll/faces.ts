import type { DiceTerm } from "../../foundry/dice.ts";
import { readWhole } from "../numbers.ts";

/**
 * Puts right a thrown term whose faces may have been typed in, and gives the change in its total.
 * A real d10 shows 0 for 10, and two zeroes are 100. Any other face that the die lacks is refused.
 */
export function readFaces(die: DiceTerm): number {
  const { results, faces = 0, denomination, modifiers, total = 0 } = die;
  const zeroes = faces % 10 ? [] : results.filter(({ result }) => result === 0);
  for (const zero of zeroes) zero.result = faces;
  for (const { result } of results) readWhole(result, denomination, { min: 1, max: faces });
  if (zeroes.length && modifiers.includes("kh")) {
    for (const thrown of results)
      Object.assign(thrown, { active: thrown === zeroes[0], discarded: thrown !== zeroes[0] });
  }
  return (die.total ?? 0) - total;
}
