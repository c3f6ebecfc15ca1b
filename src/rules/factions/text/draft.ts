import { DOTS_LIMIT } from "../../limits.ts";
import { merge } from "../../text/merge.ts";
import { ANY_NUMBER, readNumber } from "../../text/numbers.ts";
import type { Phrase } from "../../text/phrases.ts";
import type { Line, Log } from "../../text/report.ts";
import { Stats } from "../../text/stats.ts";
import { fold } from "../../text/words.ts";
import { LEVELS, type Block, type Trait } from "./block.ts";
import { trackOf } from "./words.ts";

/** A block, as it is being read. */
export class Draft {
  readonly log: Log;
  readonly #stats: Stats<"focus" | "harm">;
  readonly #traits: Trait[] = [];
  readonly #children = new Map<Trait | undefined, Map<string, Trait>>();
  /** The latest trait at each depth. A refused line leaves a gap, so that its children go under nothing else. */
  readonly #branch: Trait[] = [];

  constructor(log: Log) {
    this.log = log;
    this.#stats = new Stats(log);
  }

  /** `Focus 4` is the permanent rating. `Harm 4` alone could be either number of its track. */
  addTrack({ name, value = "" }: Phrase, at: Line): void {
    const track = trackOf(name);
    this.#stats.readTrack(track === "focus" ? "focus" : "harm", value, track === "harm" ? "value" : "max", at);
  }

  /** Ends the current branch above a depth. */
  cut(depth: number): void {
    this.#branch.splice(depth);
  }

  /** Adds a trait under the current branch, and says whether it could. */
  addTrait(depth: number, { name, value }: Phrase, at: Line): boolean {
    this.cut(depth);
    const level = LEVELS[depth];
    if (!level || this.#branch.length < depth) {
      this.log.problem(at, level ? "noParent" : "tooDeep");
      return false;
    }
    const unrated = level === "attribute" ? 1 : 0;
    const range = level === "skill" ? ([0, DOTS_LIMIT] as const) : ANY_NUMBER;
    const rating = value === undefined ? unrated : readNumber(value, range, at, this.log);
    if (rating === undefined) return false;

    const parent = this.#branch.at(-1);
    const path = this.#branch.map((ancestor) => ancestor.name);
    const rated = value !== undefined;
    const trait: Trait = { line: at.line, level, name, rating, rated, ...(parent && { parent: parent.name }), path };
    const siblings = this.#children.get(parent) ?? new Map<string, Trait>();
    this.#children.set(parent, siblings);
    const kept = merge(siblings, fold(name), trait, [], at, this.log);
    if (kept === trait) this.#traits.push(trait);
    this.#branch.push(kept);
    return true;
  }

  finish(): Block<Trait> {
    const focus = this.#stats.track("focus", "loneHarm");
    const harm = this.#stats.track("harm", "loneHarm");
    return { ...(focus && { focus }), ...(harm && { harm }), traits: this.#traits };
  }
}
