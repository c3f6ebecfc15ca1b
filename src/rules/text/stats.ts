import { ANY_NUMBER, NOT_NEGATIVE, readNumber, type Range } from "./numbers.ts";
import type { Line, Log, Reason } from "./report.ts";

/** `value` is absent when the text gave only the maximum. */
export interface TrackReading {
  value?: number;
  max: number;
}

/** Collects a block's numbers. The first value given for each stands. */
export class Stats<Key extends string> {
  readonly #values = new Map<Key, { value: number; at: Line }>();
  readonly #maxima = new Map<Key, { value: number; at: Line }>();
  readonly #log: Log;

  constructor(log: Log) {
    this.#log = log;
  }

  /** Reads a plain value, a track's maximum, or both. Either both are taken or neither is. */
  read(key: Key, texts: { value?: string; max?: string }, at: Line, valueRange: Range = ANY_NUMBER): void {
    const parts = [
      { text: texts.value, range: valueRange, known: this.#values },
      { text: texts.max, range: NOT_NEGATIVE, known: this.#maxima },
    ];
    const found = [];
    for (const { text, range, known } of parts) {
      if (text === undefined) continue;
      const value = readNumber(text, range, at, this.#log);
      if (value === undefined) return;
      if ((known.get(key)?.value ?? value) !== value) return this.#log.problem(at, "duplicate");
      found.push({ known, value });
    }
    for (const { known, value } of found) known.set(key, { value, at });
    this.#log.note(at, "stat");
  }

  /** Reads `3/20`, or a lone number as the part that `lone` names. */
  readTrack(key: Key, text: string, lone: "value" | "max", at: Line): void {
    const slash = text.indexOf("/");
    const texts = slash < 0 ? { [lone]: text } : { value: text.slice(0, slash), max: text.slice(slash + 1) };
    this.read(key, texts, at, NOT_NEGATIVE);
  }

  value(key: Key): number | undefined {
    return this.#values.get(key)?.value;
  }

  /** Call once, at the end: only then is it known that `Wounds 20` has no maximum, and so could be one. */
  track(key: Key, ifLone: Reason): TrackReading | undefined {
    const taken = this.#values.get(key);
    const max = this.#maxima.get(key)?.value;
    if (max !== undefined) return { ...(taken && { value: taken.value }), max };
    if (taken) this.#log.problem(taken.at, ifLone);
    return undefined;
  }
}
