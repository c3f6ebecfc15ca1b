import { type Data, stored } from "../../foundry/data.ts";
import { keyRingFor } from "../documents/item.ts";
import type { Field, Values } from "../fields.ts";
import type { KeyRing } from "../keys.ts";
import type { TraitModel } from "../models/item.ts";
import type { Ruleset } from "../ruleset.ts";
import { t } from "../text.ts";

/** One line of the preview. */
export interface Step {
  kind: "add" | "change" | "keep";
  name: string;
  detail: string;
  /** What the text leaves open. */
  question?: Field;
}

/** A stored value that the text gives, with the words for it before and after. */
export interface Difference {
  path: string;
  value: unknown;
  from: string | number;
  to: string | number;
}

/** All that a paste would do to one actor, or to the world's list. Nothing is written until it is carried out. */
export class Plan {
  readonly actor: Actor | undefined;
  readonly items: Item[];
  /** What the user has answered in the preview. */
  readonly answers: Values;
  readonly steps: Step[] = [];
  readonly added: Data[] = [];
  readonly changed = new Map<Actor | Item, Data>();
  readonly #mayLower: boolean;
  readonly #keys: KeyRing;
  /** Whether the text gives some rating below the one that is there. */
  lowers = false;

  constructor(ruleset: Ruleset, actor: Actor | undefined, answers: Values, mayLower: boolean) {
    this.actor = actor;
    this.items = (actor?.items ?? game.items).contents;
    this.answers = answers;
    this.#mayLower = mayLower;
    this.#keys = keyRingFor({ type: ruleset.id }, this.items);
  }

  newKey(name: string): string {
    return this.#keys.make(name);
  }

  add(step: Omit<Step, "kind">, item: Data, system: Data): void {
    this.steps.push({ ...step, kind: "add" });
    this.added.push({ ...item, system: { ...system, starting: !this.actor } });
  }

  change(document: Actor | Item, name: string, { path, value, from, to }: Difference, question?: Field): void {
    const differs = stored(document, path) !== value;
    if (differs || question)
      this.steps.push({ kind: "change", name, detail: differs ? t("FF.Paste.Change", { from, to }) : "", question });
    if (differs) this.changed.set(document, { ...this.changed.get(document), [path]: value });
  }

  /** A list never takes away what a character has earned, unless the user says that it may. */
  rate(item: Item, path: string, from: number, to: number): void {
    this.lowers ||= to < from;
    if (to < from && !this.#mayLower)
      this.steps.push({ kind: "keep", name: item.name, detail: t("FF.Paste.Keep", { from, to }) });
    else this.number(item, item.name, path, from, to);
  }

  /** Sets a number, of which only a part may be stored at the path. */
  number(document: Actor | Item, name: string, path: string, from: number, to: number | undefined): void {
    if (to !== undefined)
      this.change(document, name, { path, value: Number(stored(document, path)) + to - from, from, to });
  }

  track(path: string, given: { value?: number; max: number } | undefined): void {
    const { actor } = this;
    if (!actor || !given) return;
    for (const [part, label] of [
      ["value", "Value"],
      ["max", "Max"],
    ] as const) {
      const at = `system.${path}.${part}`;
      this.number(actor, t(`FF.Track.${path}.${label}`), at, Number(stored(actor, at)), given[part]);
    }
  }

  /** A trait that the world already has joins its list. */
  list({ parent }: TraitModel): void {
    if (this.actor) return;
    this.change(parent, parent.name, {
      path: "system.starting",
      value: true,
      from: t("FF.Paste.Unlisted"),
      to: t("FF.Paste.Listed"),
    });
  }
}
