import { checkOdds, criticalOdds, DIFFICULTIES, oddsAgainstTotal, opposedOdds } from "../rules/factions/index.ts";
import { cardOf } from "../table/cards/card.ts";
import type { Forecast } from "../table/cards/view.ts";
import type { Field } from "../table/fields.ts";
import type { Order } from "../table/roll/order.ts";
import type { Advisor } from "../table/ruleset.ts";
import { percent, t } from "../table/text.ts";
import { FactionsCard } from "./card.ts";
import { difficultyName } from "./difficulty.ts";
import { checkOf, judge } from "./outcome.ts";
import type { FactionsRecord, FactionsSetup } from "./record.ts";
import { breakdown } from "./view.ts";

function fields({ replyTo }: Order): Field[] {
  const first = cardOf(replyTo);
  if (!(first instanceof FactionsCard) || !first.record.ability) return [];
  return [
    { name: "counter", label: t("FF.Factions.Counter"), hint: t("FF.Factions.CounterHint"), type: "number", min: 0 },
  ];
}

function forecast(setup: FactionsSetup, secret: boolean): Forecast {
  const { rules } = setup;
  const check = checkOf(setup);
  const criticals = Object.entries(criticalOdds(check, rules)).map(([kind, odds]) => ({
    label: t(`FF.Factions.Critical.${kind}`),
    value: percent(odds),
  }));
  const success =
    setup.difficulty === null ? [] : [{ label: t("FF.Odds.Success"), value: percent(checkOdds(check, rules)) }];
  const chart = Object.entries(DIFFICULTIES).map(([key, difficulty]) => ({
    label: difficultyName(key),
    difficulty,
    odds: checkOdds({ ...check, difficulty }, rules),
  }));
  return { ...breakdown(setup, secret), odds: [...success, ...criticals], chart };
}

export const advisor: Advisor<FactionsSetup, FactionsRecord> = {
  presets: [-5, -2, -1, 1, 2, 5],
  fields,
  forecast,
  oddsAgainstSetup: (setup, rival) => opposedOdds(checkOf(setup), checkOf(rival), setup.rules),
  // Resisting an ability is a check against a Difficulty, not a contest of totals.
  oddsAgainstRecord: (setup, rival) =>
    rival.ability ? undefined : oddsAgainstTotal(checkOf(setup), judge(rival).total, setup.rules),
};
