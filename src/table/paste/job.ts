import type { Data } from "../../foundry/data.ts";
import { create, draft, remove } from "../../foundry/documents.ts";
import type { Values } from "../fields.ts";
import { actorOf, owns, playsBy, selectedParties } from "../parties.ts";
import { Refusal } from "../refusal.ts";
import type { Ruleset } from "../ruleset.ts";
import { wrongGame } from "../rulesets.ts";
import { fold, t } from "../text.ts";
import { allOrNothing, carryOut } from "./carry-out.ts";
import type { Pasted } from "./paster.ts";
import { Plan } from "./plan.ts";

export type Target = "actor" | "selected" | "npc" | "world";

/** One text on its way to one target. */
export class Job {
  readonly ruleset: Ruleset;
  readonly pasted: Pasted;
  readonly #target: Target;
  readonly #values: Values;
  readonly #actor: Actor | undefined;

  constructor(ruleset: Ruleset, pasted: Pasted, target: Target, values: Values, actor?: Actor) {
    this.ruleset = ruleset;
    this.pasted = pasted;
    this.#target = target;
    this.#values = values;
    this.#actor = actor;
  }

  /** A whole block says what its actor is. A list only adds to it. */
  get mayLower(): boolean {
    return Boolean(this.#values.lower ?? (this.pasted.isWhole || (this.#target === "npc" && !this.#namesake)));
  }

  /** The name that the text would give to the sheet that it is pasted on, if that is another. */
  get otherName(): string | undefined {
    const { name } = this.pasted;
    return this.#target === "actor" && name !== this.#actor?.name ? name : undefined;
  }

  get renames(): boolean {
    return Boolean(this.otherName && (this.#values.rename ?? this.pasted.isWhole));
  }

  get npcName(): string {
    return (this.#values.npcName ?? this.pasted.name ?? this.pasted.title?.text ?? "").trim();
  }

  get makesNpc(): boolean {
    return this.#target === "npc" && !this.#namesake;
  }

  /** Pasting an NPC again updates it, and makes no second one. */
  get #namesake(): Actor | undefined {
    const wanted = fold(this.npcName);
    return game.actors.find(({ type, name }) => type === this.#npc.type && fold(name) === wanted);
  }

  get #npc(): { name: string; type: string } {
    return { name: this.npcName || t(`TYPES.Actor.${this.ruleset.id}Npc`), type: `${this.ruleset.id}Npc` };
  }

  /** What would be written. A new NPC is planned against a draft of what it starts as. */
  plans(): Plan[] {
    if (!this.makesNpc) return this.#holders().map((actor) => this.#plan(actor));
    const starting = this.ruleset.startingItems(draft("Actor", this.#npc));
    const items = starting.map((item): Data => ({ ...item, _id: foundry.utils.randomID() }));
    return [this.#plan(draft("Actor", { ...this.#npc, items }))];
  }

  async write(): Promise<void> {
    if (this.#target === "npc" && !this.npcName) throw new Refusal("FF.Refusal.Blank", { field: t("FF.Item.Name") });
    const mayLower = this.mayLower;
    await allOrNothing(async (undos) => {
      const made = this.makesNpc ? await create("Actor", [this.#npc]) : [];
      undos.push(() => remove("Actor", made));
      for (const actor of this.#holders()) await carryOut(this.ruleset, this.#plan(actor, mayLower), undos);
    });
  }

  /** The actors that are written to, or `undefined` for the world. */
  #holders(): (Actor | undefined)[] {
    if (this.#target === "world") return [undefined];
    if (this.#target !== "selected") return [this.#target === "npc" ? this.#namesake : this.#actor].filter(Boolean);
    const parties = selectedParties().filter(owns);
    const stranger = parties.find((party) => !playsBy(this.ruleset)(party));
    if (stranger) throw wrongGame(stranger, this.ruleset);
    if (!parties.length) throw new Refusal("FF.Refusal.NoneSelected");
    return parties.map(actorOf);
  }

  #plan(actor: Actor | undefined, mayLower = this.mayLower): Plan {
    const plan = new Plan(this.ruleset, actor, this.#values, mayLower);
    const name = this.otherName;
    if (actor && name && this.renames)
      plan.change(actor, t("FF.Item.Name"), { path: "name", value: name, from: actor.name, to: name });
    this.pasted.plan(plan);
    return plan;
  }
}
