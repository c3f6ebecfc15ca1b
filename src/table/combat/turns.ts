import type { Data } from "../../foundry/data.ts";
import { flagOf } from "../../foundry/documents.ts";
import { SYSTEM } from "../../foundry/settings.ts";
import type { Ruleset } from "../ruleset.ts";
import { rulesetOf } from "../rulesets.ts";

/**
 * What we note on a combatant: the round that it last rolled or acted in, how that roll stands, how many actions it has
 * taken, and whether it was passed over with Next Turn.
 */
type Note = "round" | "tiebreak" | "sitsOut" | "actions" | "passed";

export function noted(combatant: Combatant, note: Note): number {
  return Number(flagOf(combatant, note)) || 0;
}

export function notes(values: Partial<Record<Note, number>>): Data {
  return Object.fromEntries(Object.entries(values).map(([note, value]) => [`flags.${SYSTEM}.${note}`, value]));
}

/** Everyone acts once, and again while they have initiative left. */
export function isSpent(combatant: Combatant): boolean {
  return (
    combatant.initiative !== null &&
    combatant.initiative <= 0 &&
    noted(combatant, "actions") + noted(combatant, "sitsOut") > 0
  );
}

export function canAct(combatant: Combatant): boolean {
  return !isSpent(combatant) && !combatant.isDefeated;
}

export function awaitsTurn(combatant: Combatant): boolean {
  return canAct(combatant) && !noted(combatant, "passed");
}

/** Whether a combat is under way in a game whose turns go by actions, and whose rounds are each rolled anew. */
export function goesByActions(combat: Combat): boolean {
  return combat.started && Boolean(rulesetIn(combat)?.initiative.actions);
}

/** A combat belongs to the game of those who entered it first. */
export function rulesetIn(combat: Combat | null): Ruleset | undefined {
  return rulesetOf(combat?.combatants.find(({ actor }) => Boolean(rulesetOf(actor)))?.actor);
}
