import { DOT, looksNumeric } from "./numbers.ts";
import { isQuoted, replaceSpans, splitOutside, unquote } from "./quotes.ts";

/** A name and the number after it, as in `Sword 25%`. The number is not yet checked. */
export interface Phrase {
  name: string;
  value?: string;
  /** A quoted name is taken as it stands, and never as a keyword. */
  quoted?: boolean;
}

const NUMBER = String.raw`[+−–-]?[.,]?\p{Nd}+(?:(?:[.,٫]| ?\/ ?)[+−–-]?\p{Nd}+)*`;
const PERCENT = String.raw`\s?[%％٪]`;
/** A number follows a space or a sign such as a colon, or a word directly in scripts that use no spaces. */
const START = String.raw`(?<=^|[\s:：=(\[)\]_\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Hangul}\p{sc=Thai}ー])`;
const VALUE = new RegExp(
  String.raw`(?:${START}${NUMBER}(?:${PERCENT}| dots?)?|(?<=\p{L})\p{Nd}+${PERCENT})(?=$|[\s:)\]])|${DOT}(?: ?${DOT})*`,
  "giu",
);

/** A comma between digits is a decimal comma, and a full stop separates only after a number. */
const SEPARATOR = /[\t;|，、；،؛]|(?<!\d),|,(?!\d)|(?<=[\p{Nd}%])\.(?=\s)|[.。](?=\s*$)(?<!\.\.)/gu;
const BULLET = /^(?:(?:[-*+–—#]+|\d+[.)]|[a-z][.)]|o(?=\t))\s|[-*](?=\p{L})|[•●○◦▪■□‣⁃·\uF0A7\uF0B7])/u;
export const PROSE_WORDS = 7;

/** The bullet at the start of some text, and what follows it. */
export function splitBullet(text: string): { bullet: string; rest: string } {
  const trimmed = text.trim();
  const bullet = BULLET.exec(trimmed)?.[0] ?? "";
  return { bullet: bullet.trim(), rest: trimmed.slice(bullet.length).trim() };
}

/** The items of a line such as `Sword 25%, Lore (Fae, High) 40.` */
export function itemsOf(text: string): string[] {
  return splitOutside(text.trim(), SEPARATOR)
    .map((item, index) => (index > 0 ? item.replace(/^and\s+/, "") : item))
    .filter(Boolean);
}

/** Usually one phrase; there are more where words follow a number, as in `STR 63 AGI 50`. */
export function phrasesOf(item: string): Phrase[] {
  const masked = replaceSpans(item, (span) =>
    !isQuoted(span) && looksNumeric(span.slice(1, -1)) ? span : "_".repeat(span.length),
  );
  const phrases: Phrase[] = [];
  let start = 0;
  for (const match of masked.matchAll(VALUE)) {
    const end = match.index + match[0].length;
    const bracket = /^[([][)\]]$/.test(item.charAt(match.index - 1) + item.charAt(end)) ? 1 : 0;
    phrases.push({ ...nameOf(item.slice(start, match.index - bracket)), value: match[0] });
    start = end + bracket;
  }
  const rest = item.slice(start).trim();
  // A colon after a number only introduces the lines below.
  return rest === "" || (rest === ":" && start > 0) ? phrases : [...phrases, nameOf(rest)];
}

/** Drops whatever leads from a name to its number, as in `Sword: 25` or `Sword .... 25`. */
function nameOf(text: string): Phrase {
  let end = text.length;
  while (/[\s:：=.…–—-]/.test(text.charAt(end - 1))) end--;
  const name = text.slice(0, end).trim();
  return { name: unquote(name), quoted: isQuoted(name) };
}

/** A phrase as text again, to point at one of several on a line. */
export function textOf({ name, value }: Phrase): string {
  return `${name} ${value ?? ""}`;
}

export function isRated(text: string): boolean {
  return itemsOf(text).some((item) => phrasesOf(item).some(({ value }) => value !== undefined));
}

/** Rules out stray symbols, and without a number also prose, other fields and mistyped numbers (`Sword 2d6`). */
export function hasName({ name, value, quoted }: Phrase): boolean {
  if (quoted) return name !== "";
  if (!/[\p{L}\p{So}]/u.test(name) || (name.startsWith('"') && !name.includes('"', 1))) return false;
  if (value !== undefined) return true;
  const words = replaceSpans(name, () => "_").split(/\s+/);
  return words.length < PROSE_WORDS && !words.some((word) => word.includes(":")) && !/\p{Nd}/u.test(words.at(-1) ?? "");
}
