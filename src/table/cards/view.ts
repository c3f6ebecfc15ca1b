import { sum } from "../numbers.ts";
import { type Modifier, modifiersOf, type Terms } from "../roll/order.ts";
import type { Ruleset } from "../ruleset.ts";
import { asContent, signed, t } from "../text.ts";

/** One named part of a chance or total. */
export interface Part {
  label: string;
  value: string;
  penalty?: boolean;
}

export interface Die {
  value: string;
  faces: number;
  role: "kept" | "dropped" | "extra";
  penalty?: boolean;
}

export interface Verdict {
  tone: "success" | "failure" | "triumph" | "disaster" | "neutral";
  text: string;
  detail?: string;
}

/** A roll's inputs, in the viewer's language. */
export interface Breakdown {
  title: string;
  tags: string[];
  parts: Part[];
  sum: Part;
}

/** A roll, in the viewer's language and with nothing that they may not know. */
export interface View extends Breakdown {
  dice: Die[];
  /** The roll in a few words, for a row of some other card. */
  brief: string;
  verdict: Verdict;
  success?: boolean;
  /** What follows from the verdict, such as damage. */
  consequence?: string;
  notes: string[];
  /** Where a percentile roll fell, each from 0 to 100. */
  scale?: { roll: number; chance: number; window?: { from: number; to: number } };
  /** The roll that fed this one. */
  support?: View;
}

/** What the dialog says of a roll before it is made. */
export interface Forecast extends Breakdown {
  odds: Part[];
  /** The chance of success at each Difficulty, of which the player can pick one. */
  chart?: { label: string; difficulty: number; odds: number }[];
}

export interface Odds {
  win: number;
  tie: number;
  lose: number;
}

export interface Comparison {
  scores: [string, string];
  winner: "first" | "second" | "tie" | "none";
  by: number;
  /** Said instead of who won. */
  summary?: string;
}

export function partOf({ label, value }: Modifier): Part {
  return { label, value: signed(value), penalty: value < 0 };
}

/** The one plain line that an exported log shows. */
export function summarise(name: string, { title, brief, verdict }: View): string {
  const result = [brief, verdict.text, verdict.detail].filter(Boolean).join(", ");
  return asContent(t("FF.Card.Summary", { name, title, result }));
}

export function describeDifficulty(ruleset: Ruleset, difficulty: number | null): string {
  return difficulty === null ? t("FF.None") : (ruleset.difficulty?.describe(difficulty) ?? "");
}

export function describeCorrection(ruleset: Ruleset, terms: Terms, secret: boolean): string[] {
  const { correction, difficulty } = terms;
  const notes = [];
  if (correction?.modifier) {
    notes.push(t("FF.Correct.Modifier", { from: signed(sum(terms.modifiers)), to: signed(sum(modifiersOf(terms))) }));
  }
  if (correction && correction.firstDifficulty !== difficulty && !secret) {
    const from = describeDifficulty(ruleset, correction.firstDifficulty);
    notes.push(t("FF.Correct.Difficulty", { from, to: describeDifficulty(ruleset, difficulty) }));
  }
  return notes;
}
