import type { Throw } from "../foundry/dice.ts";
import type { Rolled, Roller } from "../table/ruleset.ts";
import { checkOf, judge } from "./outcome.ts";
import type { FactionsRecord, FactionsSetup } from "./record.ts";
import { FactionsRoll } from "./roll.ts";
import { cost, setUp } from "./setup.ts";

async function evaluate(setup: FactionsSetup, options: Throw): Promise<Rolled<FactionsRecord>> {
  const { base, dots, modifier } = checkOf(setup);
  const roll = await FactionsRoll.of(dots, base + modifier, setup.rules).evaluate(options);
  return { record: { ...setup, pool: roll.pool, extra: roll.extra ?? null }, rolls: [roll] };
}

function revise({ record, rolls }: Rolled<FactionsRecord>): Rolled<FactionsRecord> {
  const { total } = judge(record);
  return { record, rolls: rolls.map((roll) => (roll instanceof FactionsRoll ? roll.totalling(total) : roll)) };
}

export const roller: Roller<FactionsSetup, FactionsRecord> = { setUp, cost, evaluate, revise };
