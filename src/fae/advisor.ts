import {
  type Chances,
  compareTests,
  improvementOdds,
  KINDS,
  opposedOdds,
  resolveTest,
  supportedChances,
  testOdds,
} from "../rules/fae/index.ts";
import type { Forecast, Odds, Part } from "../table/cards/view.ts";
import { choicesOf, type Field } from "../table/fields.ts";
import { byName, modelsOf, referredTo } from "../table/models/item.ts";
import { orRefusal, Refusal } from "../table/refusal.ts";
import type { Order } from "../table/roll/order.ts";
import { knownTrait } from "../table/roll/find.ts";
import type { Advisor } from "../table/ruleset.ts";
import { percent, t } from "../table/text.ts";
import { attributeField, SkillModel } from "./items.ts";
import { chanceFor, improvesAs, judge, mainChance } from "./outcome.ts";
import type { FaeRecord, FaeSetup } from "./record.ts";
import { setUp } from "./setup.ts";
import { breakdown } from "./view.ts";

function untrainedFields({ ruleset, actor, trait, replyTo, choices }: Order): Field[] {
  if (!actor || trait.name || replyTo) return [];
  const suggestions = modelsOf(game.items, SkillModel).map(({ parent }) => parent.name);
  const known = choices.name?.trim() ? knownTrait(ruleset, choices.name, [actor]) : undefined;
  return [
    { name: "name", label: t("FF.Item.Skill"), hint: t("FF.Fae.UntrainedHint"), type: "text", suggestions },
    attributeField("attribute", known?.basis[0] ?? ""),
  ];
}

function supportFields({ actor }: Order, { trait, support, rules }: FaeSetup): Field[] {
  const skills = byName(modelsOf(actor?.items ?? [], SkillModel)).filter(({ parent }) => parent.id !== trait.id);
  const choices = skills.map(({ key, parent }) => ({ value: key, label: parent.name }));
  if (support && !referredTo(skills, support.trait.key))
    choices.unshift({ value: support.trait.key, label: support.trait.name });
  if (!choices.length) return [];
  const value = support?.trait.key ?? "";
  const select: Field = {
    name: "support",
    label: t("FF.Fae.Support"),
    type: "select",
    value,
    choices: [{ value: "", label: t("FF.None") }, ...choices],
  };
  if (!support || !rules.quickTest) return [select];
  return [
    select,
    { name: "quick", label: t("FF.Fae.Quick"), hint: t("FF.Fae.QuickHint"), type: "checkbox", value: support.quick },
  ];
}

function fields(order: Order): Field[] {
  // A supporting skill that cannot be rolled must not hide the select that would change it.
  const chosen = orRefusal(() => setUp(order));
  const setup =
    chosen instanceof Refusal
      ? orRefusal(() => setUp({ ...order, choices: { ...order.choices, support: "" } }))
      : chosen;
  if (setup instanceof Refusal) return untrainedFields(order);
  const kind: Field = {
    name: "kind",
    label: t("FF.Fae.TestKind"),
    type: "select",
    value: setup.kind,
    choices: choicesOf("FF.Kind", KINDS),
  };
  return [...untrainedFields(order), ...(order.isContest ? [] : [kind]), ...supportFields(order, setup)];
}

/** Each MCS that the main test may have, with its chance. */
function chancesOf(setup: FaeSetup): Chances {
  const { support, rules } = setup;
  const { mcs, sum } = mainChance(setup);
  return support?.quick === false
    ? supportedChances(sum, chanceFor(setup, support.subject).mcs, rules)
    : [{ mcs, odds: 1 }];
}

function weigh(chances: Chances, oddsAt: (mcs: number) => number): number {
  return chances.reduce((total, { mcs, odds }) => total + odds * oddsAt(mcs), 0);
}

function improvementParts(setup: FaeSetup): Part[] {
  const { support } = setup;
  const main = improvesAs(setup, setup.subject, setup.trait);
  const parts = main
    ? [
        {
          label: t("FF.Odds.Improvement"),
          value: percent(weigh(chancesOf(setup), (mcs) => improvementOdds(mcs, main))),
        },
      ]
    : [];
  if (!setup.improves || support?.quick !== false) return parts;
  const odds = improvementOdds(chanceFor(setup, support.subject).mcs, "skill");
  return [...parts, { label: t("FF.Odds.SupportImprovement", { name: support.trait.name }), value: percent(odds) }];
}

function forecast(setup: FaeSetup): Forecast {
  const { support, rules } = setup;
  const success = (label: string, as: FaeSetup): Part => ({
    label: t(label),
    value: percent(weigh(chancesOf(as), testOdds)),
  });
  const successes =
    support && rules.quickTest
      ? [
          success("FF.Odds.Rolled", { ...setup, support: { ...support, quick: false } }),
          success("FF.Odds.Quick", { ...setup, support: { ...support, quick: true } }),
        ]
      : [success("FF.Odds.Success", setup)];
  const known = breakdown(setup);
  const pending = support?.quick === false ? [{ label: support.trait.name, value: t("FF.Fae.PlusMargin") }] : [];
  const sum = pending.length
    ? { ...known.sum, value: `${String(mainChance(setup).sum)} ${t("FF.Fae.PlusMargin")}` }
    : known.sum;
  return { ...known, sum, parts: [...known.parts, ...pending], odds: [...successes, ...improvementParts(setup)] };
}

function oddsAgainstRecord(setup: FaeSetup, rival: FaeRecord): Odds {
  const { result } = judge(rival).main;
  const odds = { win: 0, tie: 0, lose: 0 };
  const outcomes = { first: "win", second: "lose", tie: "tie", none: "tie" } as const;
  for (const chance of chancesOf(setup)) {
    for (let roll = 1; roll <= 100; roll++) {
      odds[outcomes[compareTests(resolveTest(chance.mcs, roll, setup.rules), result).winner]] += chance.odds / 100;
    }
  }
  return odds;
}

export const advisor: Advisor<FaeSetup, FaeRecord> = {
  presets: [-30, -20, -10, 10, 20, 30],
  fields,
  forecast,
  oddsAgainstSetup: (setup, rival) => opposedOdds(chancesOf(setup), chancesOf(rival), setup.rules),
  oddsAgainstRecord,
};
