import type { Schema } from "../foundry/data.ts";
import { type Attribute, ATTRIBUTES } from "../rules/fae/index.ts";
import { ActorModel } from "../table/models/actor.ts";
import { each, group, track, type Track, whole } from "../table/models/schema.ts";
import { type Ledger, ledgerSchema, ownRating } from "./ledger.ts";

const AVERAGE = 50;

export class FaeActor extends ActorModel {
  declare attributes: Record<Attribute, Ledger>;
  declare reaction: number;
  declare wounds: Track;
  declare fatigue: Track;

  static override defineSchema(): Schema {
    return {
      ...super.defineSchema(),
      attributes: group(each(ATTRIBUTES, () => group(ledgerSchema(AVERAGE)))),
      reaction: whole(AVERAGE),
      wounds: track(),
      fatigue: track(),
    };
  }

  override prepareBaseData(): void {
    super.prepareBaseData();
    for (const attribute of Object.values(this.attributes)) attribute.rating = ownRating(attribute);
  }
}

export function faeActorOf(actor: Actor): FaeActor {
  const system: unknown = actor.system;
  if (!(system instanceof FaeActor)) throw new TypeError(`${actor.name} is not a Fae Domains actor.`);
  return system;
}
