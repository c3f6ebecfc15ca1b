import { jumpToTurn } from "../../foundry/combat.ts";
import { idOf, update } from "../../foundry/documents.ts";
import { claim } from "../queue.ts";
import { attempt, warn } from "../refusal.ts";
import { t } from "../text.ts";
import { awaitsTurn, goesByActions, isSpent, noted, notes, rulesetIn } from "./turns.ts";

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
    const isWholeRound = goesByActions(this) && this.turns.every(({ initiative }) => initiative === null);
    const place = updateTurn ? undefined : (this.turn ?? 0);
    await attempt(() =>
      claim(
        combatants,
        ({ uuid }) => uuid,
        (free) => rollInitiative(ruleset, round, free, isWholeRound ? 0 : place),
      ),
    );
    return this;
  }

  /** Passes over the rest of this combatant's round, and goes to the highest who still awaits a turn. */
  override async nextTurn(): Promise<this> {
    if (!goesByActions(this)) return super.nextTurn();
    const { combatant } = this;
    if (combatant?.isOwner) await update(combatant, notes({ passed: 1, round: this.round }));
    const turn = this.turns.findIndex((other) => other !== combatant && awaitsTurn(other));
    if (turn < 0) return this.nextRound();
    if (turn === (this.turn ?? -1) + 1) return super.nextTurn();
    await jumpToTurn(this, turn);
    return this;
  }

  override async previousTurn(): Promise<this> {
    // Actions leave the turn at the top, from where Foundry would go back a whole round.
    if (goesByActions(this) && !this.turn) {
      warn(t("FF.Combat.NoTurnBefore"));
      return this;
    }
    await super.previousTurn();
    if (this.combatant?.isOwner && noted(this.combatant, "passed")) await update(this.combatant, notes({ passed: 0 }));
    return this;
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
