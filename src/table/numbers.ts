import { Refusal } from "./refusal.ts";

export const LIMIT = 999;

export interface Range {
  min?: number;
  max?: number;
}

/** Reads a whole number as people type it, such as `+10`, `− 20` or `45%`. */
export function readWhole(input: unknown, field: string, { min = -LIMIT, max = LIMIT }: Range = {}): number {
  const text = String(input)
    .normalize("NFKC")
    .trim()
    .replace(/^[−–—]/, "-");
  if (!text) throw new Refusal("FF.Refusal.Blank", { field });
  const match = /^([+-]?)\s*(\d+)\s*%?$/.exec(text);
  if (!match) throw new Refusal("FF.Refusal.NotWhole", { field, text: text.slice(0, 40) });
  const size = Number(match[2]);
  const value = match[1] === "-" ? 0 - size : size;
  if (value < min || value > max) throw new Refusal("FF.Refusal.OutOfRange", { field, min, max });
  return value;
}

/** As `readWhole`, where leaving the field blank means 0. */
export function readOptional(text: string | undefined, field: string, range?: Range): number {
  return text?.trim() ? readWhole(text, field, range) : 0;
}

export function sum(parts: readonly { value: number }[]): number {
  return parts.reduce((total, { value }) => total + value, 0);
}
