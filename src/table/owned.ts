import { distinct, owns, partiesOf, type Party, partyOf, playsBy, selectedParties } from "./parties.ts";
import type { Ruleset } from "./ruleset.ts";

/** Everyone of one game that this user can roll for, the likeliest first. A GM seldom means a player's actor. */
export function ownedParties(ruleset: Ruleset): Party[] {
  const { character } = game.user;
  const tokens = canvas.ready ? (canvas.tokens?.placeables ?? []) : [];
  // An actor whose tokens each have a sheet of their own is only their pattern.
  const placed = new Set(tokens.map(({ document }) => document.actorId));
  const offstage = game.actors.filter(({ id }) => !placed.has(id));
  const among = (isPlayers: boolean): Party[] => [
    ...partiesOf(tokens.filter(({ actor }) => actor?.hasPlayerOwner === isPlayers)),
    ...offstage.filter((actor) => actor.hasPlayerOwner === isPlayers).map((actor) => partyOf(actor)),
  ];
  return distinct([...selectedParties(), ...(character ? [partyOf(character)] : []), ...among(false), ...among(true)])
    .filter(owns)
    .filter(playsBy(ruleset));
}
