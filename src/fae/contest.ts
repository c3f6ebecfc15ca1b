import { ACTION_COSTS, compareTests, type Result } from "../rules/fae/index.ts";
import type { Comparison } from "../table/cards/view.ts";
import type { Ruleset } from "../table/ruleset.ts";
import { t } from "../table/text.ts";
import { judge } from "./outcome.ts";
import type { FaeRecord, FaeSetup } from "./record.ts";
import { REACTION } from "./traits.ts";

function scoreOf({ success, margin, botch }: Result): string {
  return success ? t("FF.Fae.Margin", { margin }) : t(botch ? "FF.Fae.Botch" : "FF.Card.Failure");
}

export function compare(first: FaeRecord, answer: FaeRecord): Comparison {
  const [a, b] = [judge(first).main.result, judge(answer).main.result];
  return { ...compareTests(a, b), scores: [scoreOf(a), scoreOf(b)] };
}

export const initiative: Ruleset<FaeSetup, FaeRecord>["initiative"] = {
  trait: () => REACTION,
  standing(record) {
    const { margin, botch } = judge(record).main.result;
    return { value: margin, tiebreak: record.subject.score.rating, sitsOut: botch };
  },
  actions: ACTION_COSTS,
};
