import { fold } from "./text.ts";

/** The key that a name suggests: letters and digits of any script, and never a dot. */
export function keyFor(name: string): string {
  return (
    fold(name)
      .match(/[\p{L}\p{M}\p{N}]+/gu)
      ?.join("-") ?? "trait"
  );
}

/** Hands out keys that are unique among the traits of one actor, or of the world. */
export class KeyRing {
  readonly #taken: Set<string>;

  constructor(taken: Iterable<string>) {
    this.#taken = new Set(taken);
  }

  /** Keeps a supplied key if it is usable and free. */
  keep(key: string): boolean {
    if (!key || key.includes(".") || this.#taken.has(key)) return false;
    this.#taken.add(key);
    return true;
  }

  make(name: string): string {
    const stem = keyFor(name);
    let key = stem;
    for (let count = 2; !this.keep(key); count++) key = `${stem}-${String(count)}`;
    return key;
  }
}
