import { type Check, resolveCheck, type Result } from "../rules/factions/index.ts";
import { sum } from "../table/numbers.ts";
import { modifiersOf } from "../table/roll/order.ts";
import type { FactionsRecord, FactionsSetup } from "./record.ts";

export function checkOf(setup: FactionsSetup): Check & { modifier: number } {
  const { base, dots, bonuses, difficulty } = setup;
  return {
    base: sum(base),
    dots,
    modifier: sum(bonuses) + sum(modifiersOf(setup)),
    difficulty: difficulty ?? undefined,
  };
}

export function judge(record: FactionsRecord): Result {
  return resolveCheck(checkOf(record), { pool: record.pool, extra: record.extra ?? undefined }, record.rules);
}
