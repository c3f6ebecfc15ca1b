import { type Throw, throwLater } from "../foundry/dice.ts";
import type { Rolled, Roller } from "../table/ruleset.ts";
import { chanceFor, judge, mainChance, prospects } from "./outcome.ts";
import type { FaeRecord, FaeSetup } from "./record.ts";
import { FaeRoll } from "./roll.ts";
import { needsChoice, setUp } from "./setup.ts";

/** Rolls each improvement die that is earned and has never been rolled. */
async function withImprovementDice({ record, rolls }: Rolled<FaeRecord>, options: Throw): Promise<Rolled<FaeRecord>> {
  const dice = { ...record.dice };
  const added: Roll[] = [];
  for (const { slot, earned } of prospects(record)) {
    if (!earned || dice[slot]) continue;
    const roll = await new Roll("1d10").evaluate(options);
    for (const die of roll.dice) throwLater(die, 2);
    dice[slot] = roll.total;
    added.push(roll);
  }
  return { record: { ...record, dice }, rolls: [...rolls, ...added] };
}

async function evaluate(setup: FaeSetup, options: Throw): Promise<Rolled<FaeRecord>> {
  const { support, rules } = setup;
  const first =
    support?.quick === false
      ? await FaeRoll.against(chanceFor(setup, support.subject).mcs, rules).evaluate(options)
      : undefined;
  const main = await FaeRoll.against(mainChance(setup, first?.outcome?.margin).mcs, rules).evaluate(options);
  if (first) for (const die of main.dice) throwLater(die, 1);
  const record = { ...setup, roll: main.total, supportRoll: first?.total ?? null, dice: {} };
  return withImprovementDice({ record, rolls: first ? [first, main] : [main] }, options);
}

function revise({ record, rolls }: Rolled<FaeRecord>): Promise<Rolled<FaeRecord>> {
  const main = rolls.findLast((roll) => roll instanceof FaeRoll);
  const { mcs } = judge(record).main.chance;
  return withImprovementDice({ record, rolls: rolls.map((roll) => (roll === main ? main.against(mcs) : roll)) }, {});
}

export const roller: Roller<FaeSetup, FaeRecord> = { setUp, needsChoice, evaluate, revise };
