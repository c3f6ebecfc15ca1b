import { readWhole } from "../numbers.ts";
import { Refusal } from "../refusal.ts";
import type { Ruleset } from "../ruleset.ts";
import { t } from "../text.ts";
import type { Wording } from "./order.ts";

const MAX_LENGTH = 300;
/** A reason goes in brackets, so that a mistyped `blind` or `hidden` is refused and not taken for one. */
const MODIFIER = /(?:^|\s|(?<=[\p{L}\p{N})%]))([+\-−–]\s?\d[^\s(]*)(?: ?\(([^()]+)\))?$/u;
const SECRECY = /\s(public|gm|blind|self|hidden)$/i;

export type Reading = Partial<Wording> & { name: string };

/** What one word at the end of a command said, and the text before it. */
export interface Peeled {
  rest: string;
  wording: Partial<Wording>;
}

function peelShared(text: string): Peeled | undefined {
  const modifier = MODIFIER.exec(text);
  if (modifier) {
    const value = readWhole(modifier[1], t("FF.Roll.Modifier"));
    return {
      rest: text.slice(0, modifier.index),
      wording: { modifiers: [{ label: modifier[2]?.trim() ?? "", value }] },
    };
  }
  const secrecy = SECRECY.exec(text);
  const word = secrecy?.[1]?.toLowerCase();
  if (!secrecy || !word) return undefined;
  return { rest: text.slice(0, secrecy.index), wording: word === "hidden" ? { secret: true } : { messageMode: word } };
}

/**
 * Reads words such as `Notice -2 hard blind`. They come off the end until what is left is a trait's name,
 * so that a skill can be called `Work Hard` or `Area 51`.
 */
export function readWords(
  ruleset: Pick<Ruleset, "peel" | "bare">,
  text: string,
  isTrait: (name: string) => boolean,
): Reading {
  if (text.length > MAX_LENGTH) throw new Refusal("FF.Refusal.TooManyWords", { max: MAX_LENGTH });
  let reading: Reading = { name: text.replace(/\s+/g, " ").trim() };
  while (!isTrait(reading.name) && !ruleset.bare(reading.name)) {
    const peeled = peelShared(reading.name) ?? ruleset.peel(reading.name);
    if (!peeled) break;
    const { wording } = peeled;
    const repeated =
      (["difficulty", "messageMode"] as const).some(
        (key) => key in wording && key in reading && wording[key] !== reading[key],
      ) || Object.keys(wording.choices ?? {}).some((key) => reading.choices?.[key] !== undefined);
    if (repeated) throw new Refusal("FF.Refusal.Repeated", { text });
    reading = {
      ...wording,
      ...reading,
      name: peeled.rest.replace(/[\s,]+$/, ""),
      modifiers: [...(wording.modifiers ?? []), ...(reading.modifiers ?? [])],
      choices: { ...wording.choices, ...reading.choices },
    };
  }
  const [, quoted] = /^["“](.*)["”]$/.exec(reading.name) ?? [];
  return quoted === undefined || isTrait(reading.name) ? reading : { ...reading, name: quoted };
}
