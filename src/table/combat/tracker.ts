import { idOf, update, updateAll } from "../../foundry/documents.ts";
import { hooks } from "../../foundry/hooks.ts";
import { SYSTEM } from "../../foundry/settings.ts";
import { makeButton } from "../dom.ts";
import { claim, enqueue } from "../queue.ts";
import { attempt, inform, warn } from "../refusal.ts";
import { isForeign, wrongGame } from "../rulesets.ts";
import { t } from "../text.ts";
import { awaitsTurn, canAct, goesByActions, noted, notes, rulesetIn } from "./turns.ts";

/** Players write their own combatant; one GM alone rerolls, and settles whose turn it is. */
function keepsTheTurn(combat: Combat): boolean {
  return game.users.activeGM?.isSelf === true && goesByActions(combat);
}

/** Whether a combatant has no number for this round yet, as a late joiner has not. */
function isDue(combatant: Combatant): boolean {
  const { actor, isDefeated, initiative, parent } = combatant;
  return actor !== null && !isDefeated && (initiative === null || (noted(combatant, "round") || 1) < parent.round);
}

async function rollDue(combat: Combat): Promise<void> {
  const due = combat.combatants.filter(isDue);
  if (due.length) await combat.rollInitiative(due.map(idOf), { updateTurn: false });
}

async function beginRound(combat: Combat): Promise<void> {
  await rollDue(combat);
  await update(combat, { turn: Math.max(combat.turns.findIndex(awaitsTurn), 0) });
}

async function passTurn(combat: Combat): Promise<void> {
  await rollDue(combat);
  const turn = combat.turns.findIndex(awaitsTurn);
  if (turn >= 0) await update(combat, { turn });
  else await combat.nextRound();
}

async function act(combatant: Combatant, cost: number): Promise<void> {
  const combat = combatant.parent;
  const initiative = Math.max((combatant.initiative ?? 0) - cost, 0);
  const combatTurn = combat.turns.indexOf(combatant);
  const changes = {
    initiative,
    ...notes({ actions: noted(combatant, "actions") + 1, passed: 0, round: combat.round }),
  };
  // If the turn followed the combatant down the order, Foundry would start nobody's when it was moved back up.
  await updateAll("Combatant", [[combatant, changes]], { combatTurn });
  if (!game.users.activeGM && combat.combatant && !canAct(combat.combatant)) inform(t("FF.Combat.NeedsGM"));
}

function addActionButtons(combat: Combat, tracker: HTMLElement): void {
  const { combatant } = combat;
  const actions = rulesetIn(combat)?.initiative.actions;
  if (!actions || !combat.started || !combatant?.isOwner || combatant.initiative === null || !canAct(combatant)) return;
  const bar = Object.assign(document.createElement("div"), { className: `${SYSTEM} ff-turn` });
  for (const [action, cost] of Object.entries(actions)) {
    const spend = (): Promise<void> =>
      claim(
        [combatant],
        ({ uuid }) => uuid,
        () => act(combatant, cost),
      );
    bar.append(makeButton(t(`FF.Combat.Action.${action}`, { cost }), "hourglass-half", spend));
  }
  tracker.querySelector(`[data-combatant-id="${idOf(combatant)}"] .token-name`)?.append(bar);
}

export function followCombats(): void {
  hooks.on("preCreateCombatant", ({ actor, parent }) => {
    const ruleset = rulesetIn(parent);
    if (!actor || !ruleset || !isForeign(actor, ruleset)) return true;
    warn(wrongGame(actor, ruleset).message);
    return false;
  });

  hooks.on("updateCombat", (combat, changed) => {
    if (!keepsTheTurn(combat)) return;
    if ("round" in changed) void attempt(() => enqueue(combat, () => beginRound(combat)));
    else if ("turn" in changed && combat.combatant && isDue(combat.combatant)) {
      void attempt(() => enqueue(combat, () => passTurn(combat)));
    }
  });

  hooks.on("updateCombatant", (combatant, changed) => {
    const combat = combatant.parent;
    if (keepsTheTurn(combat) && foundry.utils.getProperty(changed, `flags.${SYSTEM}.actions`)) {
      void attempt(() => enqueue(combat, () => passTurn(combat)));
    }
  });

  hooks.on("renderCombatTracker", ({ viewed }, element) => {
    element.querySelector(".ff-turn")?.remove();
    if (viewed) addActionButtons(viewed, element);
  });
}
