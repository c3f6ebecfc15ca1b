import { itemsOf, phrasesOf, splitBullet } from "./phrases.ts";
import type { Line, Log } from "./report.ts";

/** What the steps that both readers share must know of a game. */
export interface Dialect {
  /** Takes a title, or a line that may be a character's name, off the top. */
  takeTitle: (lines: Line[], log: Log) => { name?: Line; rest: Line[] };
  /** The Attribute or track that a word names. */
  statOf: (name: string) => string | undefined;
  /** Whether a line is one of the game's own headings or headers, and so nobody's name. */
  isLabel: (text: string) => boolean;
  /** Whether a line with no number, between a name and its stats, is likelier a description than an entry. */
  mayDescribe: (text: string) => boolean;
}

/** The Attributes and tracks to which a line gives numbers. */
export function statsIn(text: string, { statOf }: Dialect): string[] {
  const phrases = phrasesOf(itemsOf(splitBullet(text).rest).join(" "));
  return phrases.flatMap(({ name, value }) => (value === undefined ? [] : (statOf(name) ?? [])));
}
