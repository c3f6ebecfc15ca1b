import { type Attribute, chanceOf, improvementChances, resolveTest, type Result, tenth } from "../rules/fae/index.ts";
import { type Modifier, modifiersOf, type Setup } from "../table/roll/order.ts";
import type { FaeRecord, FaeSetup, Slot, Subject } from "./record.ts";
import type { Condition } from "./subjects.ts";

export type Chance = ReturnType<typeof chanceOf>;

/** One percentile test, judged. */
export interface Judged {
  chance: Chance;
  roll: number;
  result: Result;
}

/** An improvement die that a test can earn. */
export interface Prospect {
  slot: Slot;
  target: Attribute | Setup["trait"];
  rating: number;
  earned: boolean;
}

export function chanceFor(
  { luck, wounds, fatigue, rules }: Condition,
  subject: Subject,
  modifiers: Modifier[] = [],
): Chance {
  const test = { rating: subject.score.rating, primary: subject.primary?.rating, luck: luck.rating, wounds, fatigue };
  return chanceOf({ ...test, modifiers: [...subject.bonuses, ...modifiers] }, rules);
}

/** What the supporting skill adds, given the Margin of its test if that was rolled. */
export function supportBonus({ support }: FaeSetup, margin: number): number {
  return support?.quick ? tenth(support.subject.score.rating) : margin;
}

export function mainChance(setup: FaeSetup, supportMargin = 0): Chance {
  return chanceFor(setup, setup.subject, [
    ...modifiersOf(setup),
    { label: "", value: supportBonus(setup, supportMargin) },
  ]);
}

function judged({ rules }: FaeSetup, chance: Chance, roll: number | null): Judged {
  if (roll === null || roll < 1 || roll > 100) throw new RangeError("A percentile roll is from 1 to 100.");
  return { chance, roll, result: resolveTest(chance.mcs, roll, rules) };
}

export function judge(record: FaeRecord): { main: Judged; support?: Judged } {
  if (Object.values(record.dice).some((die) => die && (die < 1 || die > 10))) {
    throw new RangeError("An improvement die is from 1 to 10.");
  }
  const rolled = record.support?.quick === false ? record.support : undefined;
  const support = rolled && judged(record, chanceFor(record, rolled.subject), record.supportRoll);
  return { main: judged(record, mainChance(record, support?.result.margin), record.roll), support };
}

/** How a subject can improve: as a skill, only through its Attribute, or not at all. */
export function improvesAs(
  { improves }: FaeSetup,
  { type }: Subject,
  { name }: Setup["trait"],
): "skill" | "attribute" | undefined {
  if (!improves || (type !== "skill" && type !== "attribute")) return undefined;
  return type === "skill" && name ? "skill" : "attribute";
}

function prospectsOf(
  record: FaeRecord,
  { trait, subject }: Pick<FaeSetup, "trait" | "subject">,
  test: Judged,
  slots: [Slot, Slot],
): Prospect[] {
  const tested = improvesAs(record, subject, trait);
  if (!tested || !subject.attribute) return [];
  const earned = improvementChances(test.chance.mcs, test.roll, tested);
  const { own } = subject.primary ?? subject.score;
  const attribute = { slot: slots[1], target: subject.attribute, rating: own, earned: earned.attribute };
  const skill = { slot: slots[0], target: trait, rating: subject.score.own, earned: earned.skill };
  return tested === "skill" ? [skill, attribute] : [attribute];
}

export function prospects(record: FaeRecord): Prospect[] {
  const { main, support } = judge(record);
  const supporting =
    record.support && support ? prospectsOf(record, record.support, support, ["supportSkill", "supportAttribute"]) : [];
  return [...supporting, ...prospectsOf(record, record, main, ["skill", "attribute"])];
}
