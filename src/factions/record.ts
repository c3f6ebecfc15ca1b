import type { Schema } from "../foundry/data.ts";
import type { Options } from "../rules/factions/index.ts";
import { each, flag, group, groupOrNull, list, text, total, totalOrNull } from "../table/models/schema.ts";
import { type Modifier, modifierList, type Setup, setupSchema } from "../table/roll/order.ts";
import { RULINGS } from "./settings.ts";

export interface FactionsSetup extends Setup {
  /** The Attribute and Talent, by name. */
  base: Modifier[];
  dots: number;
  bonuses: Modifier[];
  ability: {
    name: string;
    level: number;
    cost: number;
    range: string;
    duration: string;
    resistance: string;
    selfOnly: boolean;
  } | null;
  /** The successes of a Counter, where this check resists an ability. */
  counter: number;
  rules: Options;
}

export interface FactionsRecord extends FactionsSetup {
  pool: number[];
  extra: number | null;
}

export function recordSchema(): Schema {
  return {
    ...setupSchema(),
    base: modifierList(),
    dots: total(),
    bonuses: modifierList(),
    ability: groupOrNull({
      name: text(),
      level: total(),
      cost: total(),
      range: text(),
      duration: text(),
      resistance: text(),
      selfOnly: flag(),
    }),
    counter: total(),
    rules: group(each(RULINGS, flag)),
    pool: list(total()),
    extra: totalOrNull(),
  };
}
