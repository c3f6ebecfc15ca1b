import { Model, type Schema } from "../../foundry/data.ts";
import { html } from "./schema.ts";

export class ActorModel extends Model<Actor> {
  declare notes: string;
  declare bonus: { all: number; traits: Record<string, number> };

  static override defineSchema(): Schema {
    return { notes: html() };
  }

  override prepareBaseData(): void {
    // Somewhere for Foundry to apply bonuses. Rolls read them from the effects instead, since a sum has no names.
    this.bonus = { all: 0, traits: {} };
  }
}
