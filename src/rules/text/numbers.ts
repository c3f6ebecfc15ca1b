import { NUMBER_LIMIT } from "../limits.ts";
import type { Line, Log } from "./report.ts";

export type Range = readonly [min: number, max: number];
export const ANY_NUMBER: Range = [-NUMBER_LIMIT, NUMBER_LIMIT];
export const NOT_NEGATIVE: Range = [0, NUMBER_LIMIT];

const FULL_DOTS = "●•⬤⚫";
export const DOT = `[${FULL_DOTS}○◦◯⚪]`;
const DOTS = new RegExp(`^${DOT}(?: ?${DOT})*$`, "u");
const DIGIT = /\p{Nd}/u;
// A spreadsheet may show 25 as 25.0 or 25,00. Three zeroes could be a thousand.
const WHOLE = /^([+-]?\d+)(?:[.,]00?)? ?(?:[%٪]|dots?)?$/i;

/** Whether a cell is meant as a number, valid or not. */
export function looksNumeric(text: string): boolean {
  return DOTS.test(text) || /^[+−–-]?[.,]?\p{Nd}[^\s]*(?:\s(?:[%％٪]|dots?|\/ \p{Nd}+))?$/iu.test(text);
}

/** Unicode keeps each script's digits together and in order from zero. */
function latinDigit(digit: string): string {
  const code = digit.codePointAt(0) ?? 0;
  let offset = 0;
  while (DIGIT.test(String.fromCodePoint(code - offset - 1))) offset++;
  return String(offset % 10);
}

function valueOf(text: string): number | undefined {
  if (DOTS.test(text)) return Array.from(text).filter((dot) => FULL_DOTS.includes(dot)).length;
  const plain = text
    .replace(/\s/g, " ")
    .replace("％", "%")
    .replace(/^[−–]/, "-")
    .replace(/\p{Nd}/gu, latinDigit);
  const digits = WHOLE.exec(plain)?.[1];
  // Adding 0 turns -0 into 0.
  return digits === undefined ? undefined : Number(digits) + 0;
}

/** Reads digits of any script, or dots. Anything else is logged as a problem with the text at `at`. */
export function readNumber(text: string, [min, max]: Range, at: Line, log: Log): number | undefined {
  const value = valueOf(text.trim());
  if (value !== undefined && value >= min && value <= max) return value;
  log.problem(at, value === undefined ? "notWholeNumber" : "outOfRange");
  return undefined;
}
