import type { Schema } from "../foundry/data.ts";
import { type Attribute, ATTRIBUTES, type Kind, KINDS, type Options } from "../rules/fae/index.ts";
import {
  each,
  flag,
  group,
  groupOrNull,
  list,
  oneOf,
  text,
  total,
  totalOrNull,
  type Track,
  whole,
} from "../table/models/schema.ts";
import { type Modifier, modifierList, type Setup, setupSchema, traitField } from "../table/roll/order.ts";
import { GAIN_RULES, type GainRule, OPTIONAL_RULES } from "./settings.ts";

/** A rating as it was rolled, as it is without Active Effects, and the effects that made the difference. */
export interface Score {
  rating: number;
  own: number;
  effects: string[];
}

const TEST_TYPES = ["skill", "attribute", "reaction", "number"] as const;

/** What one percentile test is made on. */
export interface Subject {
  type: (typeof TEST_TYPES)[number];
  /** The Attribute that can improve: a skill's primary, or the one that is tested. */
  attribute: Attribute | "";
  score: Score;
  primary: Score | null;
  bonuses: Modifier[];
}

export interface Support {
  trait: Setup["trait"];
  subject: Subject;
  quick: boolean;
}

export interface FaeSetup extends Setup {
  subject: Subject;
  support: Support | null;
  /** A supporting skill that the skill names and nobody could find. */
  missingSupport: string;
  weapon: { name: string; damage: number } | null;
  kind: Kind;
  luck: Score;
  wounds: Track;
  fatigue: Track;
  rules: Options;
  gainRule: GainRule;
  improves: boolean;
}

const SLOTS = ["supportSkill", "supportAttribute", "skill", "attribute"] as const;
export type Slot = (typeof SLOTS)[number];

export interface FaeRecord extends FaeSetup {
  roll: number;
  supportRoll: number | null;
  /** Improvement dice. One stays even when a correction means that it is no longer earned. */
  dice: Partial<Record<Slot, number | null>>;
}

export function recordSchema(): Schema {
  const score = (): Schema => ({ rating: total(), own: total(), effects: list(text()) });
  const track = (): Schema[string] => group({ value: total(), max: total() });
  const subject = (): Schema[string] =>
    group({
      type: oneOf(TEST_TYPES, "skill"),
      attribute: oneOf(ATTRIBUTES, ""),
      score: group(score()),
      primary: groupOrNull(score()),
      bonuses: modifierList(),
    });
  return {
    ...setupSchema(),
    subject: subject(),
    support: groupOrNull({ trait: traitField(), subject: subject(), quick: flag() }),
    missingSupport: text(),
    weapon: groupOrNull({ name: text(), damage: total() }),
    kind: oneOf(KINDS, "complex"),
    luck: group(score()),
    wounds: track(),
    fatigue: track(),
    rules: group(each(OPTIONAL_RULES, flag)),
    gainRule: oneOf(GAIN_RULES, "one"),
    improves: flag(),
    roll: whole(0),
    supportRoll: totalOrNull(),
    dice: group(each(SLOTS, totalOrNull)),
  };
}
