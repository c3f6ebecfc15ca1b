import type { Schema } from "../foundry/data.ts";
import { ActorModel } from "../table/models/actor.ts";
import { track, type Track } from "../table/models/schema.ts";

export class FactionsActor extends ActorModel {
  /** The temporary pool, and the permanent rating. */
  declare focus: Track;
  declare harm: Track;

  static override defineSchema(): Schema {
    return { ...super.defineSchema(), focus: track(), harm: track() };
  }
}
