import type { Values } from "../table/fields.ts";
import type { Peeled } from "../table/roll/words.ts";

export function peel(text: string): Peeled | undefined {
  const match = /\s(simple|complex|quick)$/i.exec(text);
  const word = match?.[1]?.toLowerCase();
  if (!match) return undefined;
  return {
    rest: text.slice(0, match.index),
    wording: { choices: word === "quick" ? { quick: "on" } : { kind: word } },
  };
}

/** A chance alone, as in `45` or `45%`. */
export function bare(text: string): Values | undefined {
  return /^\d+%?$/.test(text) ? { chance: text } : undefined;
}
