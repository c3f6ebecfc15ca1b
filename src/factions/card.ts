import type { Schema } from "../foundry/data.ts";
import { RollCard, rollCardSchema } from "../table/cards/roll-card.ts";
import { type FactionsRecord, recordSchema } from "./record.ts";

/** A Factions check. */
export class FactionsCard extends RollCard {
  declare record: FactionsRecord;

  static override defineSchema(): Schema {
    return rollCardSchema(recordSchema());
  }
}
