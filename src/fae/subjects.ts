import { stored } from "../foundry/data.ts";
import type { Attribute } from "../rules/fae/index.ts";
import { attributePath, EVERY_ROLL, ownBonuses, readEffects, traitPath } from "../table/effects.ts";
import { Refusal } from "../table/refusal.ts";
import type { Trait } from "../table/roll/order.ts";
import { type FaeActor, faeActorOf } from "./actor.ts";
import { SkillModel } from "./items.ts";
import { ownRating } from "./ledger.ts";
import type { FaeSetup, Score, Subject } from "./record.ts";
import { rulesInForce } from "./settings.ts";
import { attributeNamed, REACTION } from "./traits.ts";

export type Condition = Pick<FaeSetup, "luck" | "wounds" | "fatigue" | "rules">;

export const plainScore = (rating: number): Score => ({ rating, own: rating, effects: [] });

/** An actor's numbers as they are now, read once for any number of tests. */
export class Subjects {
  readonly #system: FaeActor;
  readonly #effects: ReturnType<typeof readEffects>;
  readonly condition: Condition;

  constructor(actor: Actor) {
    this.#system = faeActorOf(actor);
    this.#effects = readEffects(actor.appliedEffects);
    const { wounds, fatigue } = this.#system;
    this.condition = {
      luck: this.#attribute("luck"),
      wounds: { ...wounds },
      fatigue: { ...fatigue },
      rules: rulesInForce(),
    };
  }

  skill({ id }: Trait): SkillModel | undefined {
    const system: unknown = this.#system.parent.items.get(id)?.system;
    return system instanceof SkillModel ? system : undefined;
  }

  of(trait: Trait, weapon?: Item): Subject {
    const bonuses = [
      ...(weapon ? ownBonuses(weapon) : []),
      ...this.#effects(traitPath(trait.key)),
      ...this.#effects(EVERY_ROLL),
    ];
    const tested = attributeNamed(trait.id);
    if (tested) return { type: "attribute", attribute: tested, score: this.#attribute(tested), primary: null, bonuses };
    if (trait.id === REACTION) {
      const own = Number(stored(this.#system.parent, "system.reaction"));
      const score = this.#score(this.#system.reaction, own, "system.reaction");
      return { type: "reaction", attribute: "", score, primary: null, bonuses };
    }

    const attribute = attributeNamed(trait.basis[0]);
    if (!attribute)
      throw new Refusal(trait.name ? "FF.Refusal.NoAttribute" : "FF.Refusal.ChooseAttribute", { name: trait.name });
    const score = plainScore(this.skill(trait)?.rating ?? 0);
    return { type: "skill", attribute, score, primary: this.#attribute(attribute), bonuses };
  }

  #attribute(key: Attribute): Score {
    const ledger = this.#system.attributes[key];
    const base = Number(stored(this.#system.parent, `system.attributes.${key}.base`));
    return this.#score(ledger.rating, ownRating({ ...ledger, base }), attributePath(key));
  }

  #score(rating: number, own: number, path: string): Score {
    return { rating: Math.round(rating), own, effects: this.#effects(path).map(({ label }) => label) };
  }
}
