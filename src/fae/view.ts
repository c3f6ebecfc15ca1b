import { damageOf, IMPROVEMENT_WINDOW, type Kind, type Result } from "../rules/fae/index.ts";
import { type Breakdown, type Part, partOf, type Verdict, type View } from "../table/cards/view.ts";
import { type Modifier, modifiersOf } from "../table/roll/order.ts";
import { t } from "../table/text.ts";
import { type Chance, improvesAs, judge, type Judged, mainChance, supportBonus } from "./outcome.ts";
import type { FaeRecord, FaeSetup, Score } from "./record.ts";
import { builtinName } from "./traits.ts";

type Tested = Pick<FaeSetup, "trait" | "subject">;

export function nameOf({ trait, subject }: Tested): string {
  if (subject.type === "number") return t("FF.Fae.Test");
  if (subject.type !== "skill") return builtinName(trait.id);
  return trait.name || t("FF.Roll.Untrained");
}

function withEffects(label: string, { effects }: Score): string {
  return effects.length ? t("FF.Card.WithEffects", { label, effects: effects.join(", ") }) : label;
}

function partsOf(setup: FaeSetup, tested: Tested, chance: Chance, modifiers: Modifier[]): Part[] {
  const { type, attribute, score, primary, bonuses } = tested.subject;
  const named = (key: string, of: Score, value: number): Modifier => ({
    label: withEffects(`${builtinName(key)} ${String(of.rating)}`, of),
    value,
  });
  const penalties = (["wounds", "fatigue"] as const).map((track) => ({
    label: t(`FF.Track.${track}.Name`),
    value: chance[track],
  }));
  const added = [
    ...(primary ? [named(attribute, primary, chance.primary)] : []),
    ...(type === "number" ? [] : [named("luck", setup.luck, chance.luck)]),
    ...bonuses,
    ...modifiers,
    ...penalties.filter(({ value }) => value),
  ];
  const label = type === "number" ? t("FF.Fae.Chance") : withEffects(nameOf(tested), score);
  return [{ label, value: String(score.rating) }, ...added.map(partOf)];
}

function breakdownOf(
  setup: FaeSetup,
  tested: Tested,
  chance: Chance,
  modifiers: Modifier[],
  tags: string[],
): Breakdown {
  const isUntrained = tested.subject.type === "skill" && !tested.trait.id && tested.trait.name;
  return {
    title: nameOf(tested),
    tags: isUntrained ? [...tags, t("FF.Roll.Untrained")] : tags,
    parts: partsOf(setup, tested, chance, modifiers),
    sum: { label: t("FF.Fae.MCS"), value: String(chance.mcs) },
  };
}

/** The main test's chance, part by part. The supporting Margin is left out until it has been rolled. */
export function breakdown(setup: FaeSetup, supportMargin?: number): Breakdown {
  const { support, missingSupport, weapon, kind } = setup;
  const modifiers = modifiersOf(setup);
  if (support && (support.quick || supportMargin !== undefined)) {
    const label = t(support.quick ? "FF.Fae.QuickPart" : "FF.Fae.SupportPart", { name: support.trait.name });
    modifiers.push({ label, value: supportBonus(setup, supportMargin ?? 0) });
  }
  if (missingSupport) modifiers.push({ label: t("FF.Item.Missing", { name: missingSupport }), value: 0 });
  const main = breakdownOf(setup, setup, mainChance(setup, supportMargin), modifiers, [t(`FF.Kind.${kind}`)]);
  return weapon ? { ...main, title: weapon.name } : main;
}

function verdictOf({ success, margin, botch, luckyStrike }: Result, kind: Kind): Verdict {
  if (botch) return { tone: "disaster", text: t("FF.Fae.Botch") };
  if (!success) return { tone: "failure", text: t("FF.Card.Failure") };
  const detail = kind === "complex" ? t("FF.Fae.Margin", { margin }) : undefined;
  if (luckyStrike && detail) return { tone: "triumph", text: t("FF.Card.Success"), detail };
  return { tone: "success", text: t("FF.Card.Success"), detail };
}

/** Which rule changed the result, where one did. */
function notesOn({ chance, roll, result }: Judged, kind: Kind): string[] {
  const hasMargin = kind === "complex";
  const notes = {
    Floor: chance.sum < chance.mcs,
    WoundLevels: chance.wounds + chance.fatigue < 0,
    AutoFail: result.autoFail && !result.botch,
    Botch: result.botch,
    LuckyStrike: result.luckyStrike && hasMargin,
    EasyMath: result.easyMath && hasMargin,
  };
  const data = { roll, margin: result.margin, sum: chance.sum };
  return Object.entries(notes).flatMap(([note, applies]) => (applies ? [t(`FF.Fae.Note.${note}`, data)] : []));
}

function viewOf(record: FaeRecord, tested: Tested, test: Judged, kind: Kind): Omit<View, keyof Breakdown> {
  const { roll, result, chance } = test;
  const face = String(roll).padStart(2, "0");
  const improves = improvesAs(record, tested.subject, tested.trait);
  const reach = improves === "skill" ? IMPROVEMENT_WINDOW : 0;
  const window = { from: Math.max(chance.mcs - reach - 1, 0), to: Math.min(chance.mcs + reach, 100) };
  return {
    dice: [{ value: face, faces: 100, role: "kept" }],
    brief: t("FF.Fae.Brief", { roll: face, mcs: chance.mcs }),
    verdict: verdictOf(result, kind),
    success: result.success,
    notes: notesOn(test, kind),
    scale: { roll, chance: Math.min(chance.mcs, 95), window: improves && window.from < window.to ? window : undefined },
  };
}

export function view(record: FaeRecord): View {
  const { main, support } = judge(record);
  const { kind, weapon } = record;
  const result = viewOf(record, record, main, kind);
  if (weapon && main.result.success && kind === "complex") {
    const { margin } = main.result;
    result.consequence = t("FF.Fae.Dealt", { dealt: damageOf(weapon.damage, margin), margin, damage: weapon.damage });
  }
  const supporting = record.support &&
    support && {
      ...breakdownOf(record, record.support, support.chance, [], [t("FF.Fae.SupportingTest")]),
      ...viewOf(record, record.support, support, "complex"),
    };
  return { ...breakdown(record, support?.result.margin), ...result, support: supporting ?? undefined };
}
