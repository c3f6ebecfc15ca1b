import type { ModelClass, Schema } from "../../foundry/data.ts";
import { Card, type Face, notice } from "../cards/card.ts";
import { group, list, total } from "../models/schema.ts";
import { type Party, partySchema, speaksFor } from "../parties.ts";
import type { Setup } from "../roll/order.ts";
import type { Ruleset } from "../ruleset.ts";

/** The initiative rolls of many combatants, in turn order. */
class InitiativeCard extends Card {
  declare round: number;
  declare entries: { party: Party; record: Setup }[];

  get cast(): Party[] {
    return this.entries.map(({ party }) => party);
  }

  protected override face(): Face {
    const { ruleset, round, parent } = this;
    if (!this.cast.every((party) => speaksFor(parent, party))) return notice("FF.Card.Forged");
    const rows = this.entries
      .map(({ party, record }) => ({
        ...party,
        ...ruleset.initiative.standing(record),
        view: ruleset.view(record, false),
      }))
      .sort((a, b) => Number(a.sitsOut) - Number(b.sitsOut) || b.value - a.value || b.tiebreak - a.tiebreak);
    // Where actions are counted, those whom nothing tells apart act at once.
    const places = Map.groupBy(rows, ({ value, tiebreak, sitsOut }) => [value, tiebreak, sitsOut].join());
    const marked = [...places.values()].flatMap((peers) =>
      peers.map((row) => ({ ...row, isTied: peers.length > 1 && Boolean(ruleset.initiative.actions) })),
    );
    return { template: "table/initiative-card", context: { game: ruleset.id, round, rows: marked } };
  }
}

export function initiativeCardFor(ruleset: Ruleset): ModelClass<InitiativeCard> {
  return class extends InitiativeCard {
    static override defineSchema(): Schema {
      const entry = { party: group(partySchema()), record: group(ruleset.recordSchema()) };
      return { round: total(), entries: list(group(entry)) };
    }
  };
}
