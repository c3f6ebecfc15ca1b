/** Moves the turn to any place in this round, and tells modules as Foundry's own Next Turn would. */
export async function jumpToTurn(combat: Combat, turn: number): Promise<void> {
  const changes = { round: combat.round, turn };
  const options = { direction: 1, worldTime: { delta: 0 } };
  Hooks.callAll("combatTurn", combat, changes, options as never);
  await combat.update(changes, options as never);
}
