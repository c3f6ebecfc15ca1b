import { currentMode } from "../../foundry/chat.ts";
import type { Schema } from "../../foundry/data.ts";
import type { Values } from "../fields.ts";
import { group, groupOrNull, list, text, total, totalOrNull } from "../models/schema.ts";
import { modeFor, type Party } from "../parties.ts";
import type { Ruleset } from "../ruleset.ts";
import { t } from "../text.ts";

export interface Modifier {
  label: string;
  value: number;
}

/** Something that can be rolled. */
export interface Trait {
  /** The item's id, a built-in trait's key, or blank for a trait that the actor lacks. */
  id: string;
  key: string;
  name: string;
  /** What it rests on, nearest first, which is what someone without it rolls. */
  basis: string[];
  /** A `branch` is one that others rest on. A `tool` rolls some other trait, as a weapon does. */
  role?: "branch" | "tool";
}

/** What the words of a command, link or request can say. */
export interface Wording {
  modifiers: Modifier[];
  difficulty: number | null;
  /** The Difficulty, and with it the verdict, is for GMs only. */
  secret: boolean;
  messageMode: string;
  /** Answers to the game's own questions, such as Simple or Complex. */
  choices: Values;
}

/** A roll that someone has asked for. */
export interface Order extends Wording {
  ruleset: Ruleset;
  actor: Actor | null;
  trait: Trait;
  /** `auto` opens the dialog only if the player has a choice to make. */
  dialog: boolean | "auto";
  /** The request or roll that this one answers. */
  replyTo?: ChatMessage;
  /** Those who are invited to oppose it, and with which trait. */
  rivals: Party[];
  rivalTrait: string;
  isContest: boolean;
}

/** The part of a roll or request that a GM can correct. */
export interface Terms {
  modifiers: Modifier[];
  difficulty: number | null;
  correction: { modifier: number; firstDifficulty: number | null } | null;
}

/** The inputs that every game's roll has. */
export interface Setup extends Terms {
  trait: Omit<Trait, "role">;
}

export const NO_TRAIT: Trait = { id: "", key: "", name: "", basis: [] };

export function newOrder(order: Pick<Order, "ruleset" | "actor" | "trait"> & Partial<Order>): Order {
  return {
    modifiers: [],
    difficulty: null,
    secret: false,
    messageMode: modeFor(order.actor, currentMode()),
    choices: {},
    dialog: false,
    rivals: [],
    rivalTrait: "",
    isContest: false,
    ...order,
  };
}

export function setupOf({ modifiers, difficulty }: Order, { id, key, name, basis }: Trait): Setup {
  return { trait: { id, key, name, basis }, modifiers, difficulty, correction: null };
}

/** The situation's modifiers by name, with any correction. */
export function modifiersOf({ modifiers, correction }: Terms): Modifier[] {
  const named = modifiers.map(({ label, value }) => ({ label: label || t("FF.Roll.Modifier"), value }));
  return correction?.modifier ? [...named, { label: t("FF.Correct.Label"), value: correction.modifier }] : named;
}

export function modifierList(): Schema[string] {
  return list(group({ label: text(), value: total() }));
}

export function termsSchema(): Schema {
  return {
    modifiers: modifierList(),
    difficulty: totalOrNull(),
    correction: groupOrNull({ modifier: total(), firstDifficulty: totalOrNull() }),
  };
}

export function traitField(): Schema[string] {
  return group({ id: text(), key: text(), name: text(), basis: list(text()) });
}

export function setupSchema(): Schema {
  return { ...termsSchema(), trait: traitField() };
}
