import { DIFFICULTIES, difficultyReached, NORMAL_RANGES, poolOf, type Result } from "../rules/factions/index.ts";
import { type Breakdown, type Die, type Part, partOf, type Verdict, type View } from "../table/cards/view.ts";
import { sum } from "../table/numbers.ts";
import { type Modifier, modifiersOf } from "../table/roll/order.ts";
import { counted, signed, t } from "../table/text.ts";
import { difficulty } from "./difficulty.ts";
import { checkOf, judge } from "./outcome.ts";
import type { FactionsRecord, FactionsSetup } from "./record.ts";
import { poolFormula } from "./roll.ts";

export function isUnusual(value: number, kind: keyof typeof NORMAL_RANGES): boolean {
  const [lowest, highest] = NORMAL_RANGES[kind];
  return value < lowest || value > highest;
}

function modifierPart(modifier: Modifier): Part {
  const part = partOf(modifier);
  return part.penalty ? { ...part, value: t("FF.Factions.PEN", { value: part.value }) } : part;
}

export function breakdown(setup: FactionsSetup, secret = false): Breakdown {
  const { trait, ability, dots } = setup;
  const { base, modifier } = checkOf(setup);
  const modifiers = modifiersOf(setup);
  const tags = [
    secret ? t("FF.Card.HiddenDifficulty") : setup.difficulty !== null && difficulty.describe(setup.difficulty),
    ability && trait.name,
    ability && t("FF.Factions.Cost", { cost: ability.cost }),
    ...(["level", "range", "duration", "resistance"] as const).map((key) =>
      ability?.[key] ? t("FF.Factions.Detail", { label: t(`FF.Factions.Ability.${key}`), value: ability[key] }) : null,
    ),
    trait.name !== "" && !trait.id && t("FF.Roll.Untrained"),
    isUnusual(sum(modifiers), "modifier") && t("FF.Factions.UnusualModifier"),
  ];
  return {
    title: ability?.name ?? (trait.name || t("FF.Factions.Check")),
    tags: tags.filter((tag) => typeof tag === "string"),
    parts: [
      ...setup.base.map(({ label, value }) => ({ label: label || t("FF.Factions.Base"), value: String(value) })),
      ...[...setup.bonuses, ...modifiers].map(modifierPart),
    ],
    sum: { label: t("FF.Factions.BaseAndPool"), value: `${String(base + modifier)} + ${poolFormula(dots)}` },
  };
}

function diceOf({ pool, extra, dots }: FactionsRecord, { critical }: Result): Die[] {
  const kept = critical === "failure" ? -1 : pool.indexOf(Math.max(...pool));
  const { faces } = poolOf(dots);
  const dice = pool.map((value, index): Die => ({
    value: String(value),
    faces,
    role: index === kept ? "kept" : "dropped",
  }));
  if (!critical || extra === null) return dice;
  return [
    ...dice,
    {
      value: signed(critical === "failure" ? -extra : extra),
      faces: 10,
      role: "extra",
      penalty: critical === "failure",
    },
  ];
}

function verdictOf(
  { total, success, successes = 0, critical }: Result,
  { rules }: FactionsRecord,
  secret: boolean,
): Verdict {
  if (secret) return { tone: "neutral", text: t("FF.Factions.Total", { total }) };
  if (success === undefined) {
    const reached = difficultyReached(total, rules);
    const detail = reached
      ? t("FF.Factions.Reaches", { difficulty: difficulty.describe(DIFFICULTIES[reached]) })
      : t("FF.Factions.ReachesNone");
    return { tone: "neutral", text: t("FF.Factions.Total", { total }), detail };
  }
  if (!success) return { tone: critical === "failure" ? "disaster" : "failure", text: t("FF.Card.Failure") };
  return {
    tone: critical === "success" ? "triumph" : "success",
    text: t("FF.Card.Success"),
    detail: counted("FF.Factions.Successes", successes),
  };
}

/** What the dice did, and which ruling decided the result, where one did. */
function notesOn(record: FactionsRecord, { total, critical }: Result, secret: boolean): string[] {
  const { dots, pool, rules } = record;
  const isTie = !secret && total === record.difficulty;
  const notes = {
    CriticalSuccess: critical === "success",
    CriticalFailure: critical === "failure",
    UntrainedCritical: !dots && critical === "failure",
    NoUntrainedCritical: !dots && pool[0] === 1 && !critical,
    Meets: isTie && rules.meetsDifficulty,
    MustBeat: isTie && !rules.meetsDifficulty,
  };
  return Object.entries(notes).flatMap(([note, applies]) => (applies ? [t(`FF.Factions.Note.${note}`)] : []));
}

export function view(record: FactionsRecord, secret: boolean): View {
  const result = judge(record);
  const known = breakdown(record, secret);
  const pool = { label: t("FF.Factions.Dice"), value: signed(result.result), penalty: result.result < 0 };
  const verdict = verdictOf(result, record, secret);
  return {
    ...known,
    parts: [...known.parts, pool],
    sum: { label: t("FF.Factions.TotalLabel"), value: String(result.total) },
    dice: diceOf(record, result),
    brief: verdict.tone === "neutral" ? "" : t("FF.Factions.Total", { total: result.total }),
    verdict,
    success: secret ? undefined : result.success,
    consequence: result.critical && t(`FF.Factions.Critical.${result.critical}`),
    notes: notesOn(record, result, secret),
  };
}
