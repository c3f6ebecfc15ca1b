import { tenth } from "./chance.ts";

/** How far from the MCS, either way, a roll earns the skill a die. */
export const IMPROVEMENT_WINDOW = 2;

export type Tested = "skill" | "attribute";

/** Which improvement dice a roll earns. In a skill test, `attribute` is the skill's primary Attribute. */
export function improvementChances(mcs: number, roll: number, tested: Tested): { skill: boolean; attribute: boolean } {
  return { skill: tested === "skill" && Math.abs(roll - mcs) <= IMPROVEMENT_WINDOW, attribute: roll === mcs };
}

/** `rating` is the lasting rating, without temporary effects. */
export function improvementGain(rating: number, die: number, rule: "one" | "difference"): number {
  const excess = Math.max(0, die - tenth(rating));
  return rule === "one" ? Math.min(1, excess) : excess;
}
