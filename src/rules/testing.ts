// Helpers for the tests in this folder. Nothing that ships imports them.
import fc from "fast-check";
import type { Options } from "./fae/index.ts";
import type { Report } from "./text/report.ts";
import { fold } from "./text/words.ts";

export const SEEDED = { seed: 20, numRuns: 300 };

export const NO_OPTIONS: Options = {
  botch: false,
  easyMath: false,
  luckyStrike: false,
  quickTest: false,
  woundLevels: false,
};

/** The whole numbers from `first` to `last`. */
export function range(first: number, last: number): number[] {
  return Array.from({ length: last - first + 1 }, (_, index) => first + index);
}

const WORDS =
  "Luck Strength STR WP Wounds Focus Harm Name Skill Skills Rating Attribute Talent Dots Combat Lore None Total Gear Health Body Stats";
const MARKS = [
  ...Array.from('"""\'\'(),,,;;:|>.%/#*-–•●○[]=\\\t   oé剣🗡٣'),
  "1.",
  "25",
  "-3",
  "3/20",
  "and",
  "**",
  " oo",
  " + ",
  " - Luck",
  " (Str)",
  " (+6)",
];
const fragment = fc.constantFrom(...WORDS.split(" "), "Sword", "Body", ...MARKS);

/** Any name that Foundry would store from a one-line input, leaning to those that look like syntax. */
export const anyName = fc
  .oneof(
    fc.constantFrom(...WORDS.split(" ")),
    fc.string({ unit: fragment, maxLength: 3 }),
    fc.string({ unit: fragment }),
    fc.string({ unit: "binary" }),
  )
  .map((name) => name.replace(/[\r\n]/g, "").trim())
  .filter((name) => name !== "");

/** Lists of entries whose names differ, as a reader compares them. */
export function named<Entry extends { name: string }>(entry: fc.Arbitrary<Entry>): fc.Arbitrary<Entry[]> {
  return fc.uniqueArray(entry, { selector: ({ name }) => fold(name), maxLength: 3 });
}

export const anyTrack = fc.record({ value: fc.nat(999), max: fc.nat(999) }, { requiredKeys: ["max"] });

export const anyText = fc
  .array(fc.oneof(fc.string({ unit: fragment }), anyName, fc.string({ unit: "binary" })))
  .map((lines) => lines.join("\n"));

/** The lines that hold more than separators and that a reading does not mention. */
export function lostLines(text: string, report: Report, entries: { line: number }[]): string[] {
  const mentioned = [...entries, ...report.problems, ...report.notes, report.title].map((entry) => entry?.line);
  return text.split(/\r\n|\r|\n/).filter((line, index) => /[^\s,;|"]/.test(line) && !mentioned.includes(index + 1));
}

/** Problems in short, as `line reason text`. */
export function problemsOf({ problems }: Report): string[] {
  return problems.map(({ line, reason, text }) => `${line} ${reason} ${text}`);
}
