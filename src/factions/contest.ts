import { compareTotals, netSuccesses, RESISTANCE_DIFFICULTY } from "../rules/factions/index.ts";
import type { Comparison } from "../table/cards/view.ts";
import type { Resistance, Ruleset } from "../table/ruleset.ts";
import { counted, t } from "../table/text.ts";
import { judge } from "./outcome.ts";
import type { FactionsRecord, FactionsSetup } from "./record.ts";
import { initiativeTrait } from "./settings.ts";

export function resistance({ ability }: FactionsSetup): Resistance | undefined {
  return ability
    ? { trait: ability.resistance, difficulty: RESISTANCE_DIFFICULTY, selfOnly: ability.selfOnly }
    : undefined;
}

function compareResistance(use: FactionsRecord, answer: FactionsRecord): Comparison {
  const { successes = 0, success } = judge(use);
  const resisting = judge({ ...answer, difficulty: answer.difficulty ?? RESISTANCE_DIFFICULTY }).successes ?? 0;
  const { resisted, net } = netSuccesses(successes, resisting, answer.counter);
  const remaining = counted("FF.Factions.Net", net);
  return {
    scores: [counted("FF.Factions.Successes", successes), counted("FF.Factions.Successes", resisting)],
    winner: success && net > 0 ? "first" : "none",
    by: net,
    summary: t(answer.counter ? "FF.Factions.Countered" : "FF.Factions.Resisted", {
      remaining,
      resisted,
      counter: answer.counter,
    }),
  };
}

export function compare(first: FactionsRecord, answer: FactionsRecord): Comparison {
  if (first.ability) return compareResistance(first, answer);
  const [a, b] = [judge(first).total, judge(answer).total];
  return { ...compareTotals(a, b), scores: [String(a), String(b)] };
}

export const initiative: Ruleset<FactionsSetup, FactionsRecord>["initiative"] = {
  trait: initiativeTrait,
  standing: (record) => ({ value: judge(record).total, tiebreak: 0, sitsOut: false }),
};
