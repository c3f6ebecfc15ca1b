import type { Ruleset } from "./ruleset.ts";
import { isPlayed, rulesetOf, rulesets } from "./rulesets.ts";

/** The games that the world offers, starting with the one that has the most actors and items. */
export function playedRulesets(): Ruleset[] {
  const uses = Map.groupBy([...game.actors, ...game.items], rulesetOf);
  const count = (ruleset: Ruleset): number => uses.get(ruleset)?.length ?? 0;
  return rulesets.filter(isPlayed).sort((a, b) => count(b) - count(a));
}
