import { idOf } from "../../foundry/documents.ts";
import { claim } from "../queue.ts";
import { attempt, warn } from "../refusal.ts";
import { t } from "../text.ts";
import { canAct, isSpent, noted, rulesetIn } from "./turns.ts";

export class TableCombat extends Combat {
  override async rollInitiative(
    ids: string | string[],
    { updateTurn = true }: Combat.InitiativeOptions = {},
  ): Promise<this> {
    const ruleset = rulesetIn(this);
    const wanted = new Set([ids].flat());
    const combatants = this.combatants.filter((combatant) => wanted.has(idOf(combatant)) && combatant.isOwner);
    if (!ruleset) return this;
    const { rollInitiative } = await import("./initiative.ts");
    // A roll made before the combat starts is for its first round.
    const round = Math.max(this.round, 1);
    await attempt(() =>
      claim(
        combatants,
        ({ uuid }) => uuid,
        (free) => rollInitiative(ruleset, round, free, updateTurn ? undefined : (this.turn ?? 0)),
      ),
    );
    return this;
  }

  /** Those who can no longer act are last in the order, so reaching one ends the round. */
  override nextTurn(): Promise<this> {
    const rest = this.turns.slice((this.turn ?? -1) + 1);
    return this.started && rest.some(isSpent) && !rest.some(canAct) ? this.nextRound() : super.nextTurn();
  }

  /** Only a GM can roll everyone anew, and a round without that would have nobody left to act. */
  override nextRound(): Promise<this> {
    if (game.users.activeGM || !rulesetIn(this)?.initiative.actions) return super.nextRound();
    warn(t("FF.Combat.RoundNeedsGM"));
    return Promise.resolve(this);
  }

  // Foundry passes this method to `sort` unbound.
  protected override _sortCombatants(a: Combatant, b: Combatant): number {
    const tiebreak = a.initiative === b.initiative ? noted(b, "tiebreak") - noted(a, "tiebreak") : 0;
    return Number(isSpent(a)) - Number(isSpent(b)) || tiebreak || super._sortCombatants(a, b);
  }
}
