import { isPrivate } from "../foundry/chat.ts";
import type { Schema } from "../foundry/data.ts";
import { actorAt } from "../foundry/documents.ts";
import { flag, text } from "./models/schema.ts";
import { Refusal } from "./refusal.ts";
import type { Ruleset } from "./ruleset.ts";
import { isCharacter, rulesetOf } from "./rulesets.ts";

/** An actor as a card remembers it. */
export interface Party {
  uuid: string;
  name: string;
  /** Its token was hidden, so only its owners may learn that it took part. */
  hidden: boolean;
}

export function partySchema(): Schema {
  return { uuid: text(), name: text(), hidden: flag() };
}

/** The token that an actor goes by. A linked one may have several on the scene: the selected one, else one in view. */
function tokenOf(actor: Actor): TokenDocument | undefined {
  const here = actor.token ? [actor.token] : actor.getActiveTokens(true, true);
  // The GM may be looking at another scene than the one where their own actor hides.
  const tokens = here.length || actor.hasPlayerOwner ? here : actor.getDependentTokens({ linked: true });
  return tokens.find(({ object }) => object?.controlled) ?? tokens.find(({ hidden }) => !hidden) ?? tokens[0];
}

export function partyOf(actor: Actor, token = tokenOf(actor)): Party {
  return { uuid: actor.uuid, name: token?.name ?? actor.name, hidden: token?.hidden ?? false };
}

export function partiesOf(tokens: Iterable<{ document: TokenDocument }>): Party[] {
  const parties = [...tokens].flatMap(({ document }) => (document.actor ? [partyOf(document.actor, document)] : []));
  return distinct(parties);
}

export function distinct(parties: Party[]): Party[] {
  const seen = new Set<string>();
  return parties.filter(({ uuid }) => !seen.has(uuid) && seen.add(uuid));
}

export function selectedParties(): Party[] {
  return canvas.ready ? partiesOf(canvas.tokens?.controlled ?? []) : [];
}

export function playerParties(): Party[] {
  return game.actors.filter((actor) => isCharacter(actor) && actor.hasPlayerOwner).map((actor) => partyOf(actor));
}

export function playsBy(ruleset: Ruleset): (party: Party) => boolean {
  return ({ uuid }) => rulesetOf(actorAt(uuid)) === ruleset;
}

export function owns({ uuid }: Party): boolean {
  return actorAt(uuid)?.isOwner ?? false;
}

/** Whether a card's author owns this actor. Once either is deleted there is nothing left to protect. */
export function speaksFor({ author }: ChatMessage, { uuid }: Party): boolean {
  return !author || (actorAt(uuid)?.testUserPermission(author, "OWNER") ?? true);
}

export function mayKnowOf(party: Party): boolean {
  return !party.hidden || game.user.isGM || owns(party);
}

/** A token that was hidden when it was named, or is now, never rolls in public unless someone chooses that for it. */
export function modeFor(actor: Actor | null, usual: string, named?: Party): string {
  const isHidden = Boolean(named?.hidden) || Boolean(actor && tokenOf(actor)?.hidden);
  return isHidden && !isPrivate(usual) ? "gm" : usual;
}

export function actorOf(party: Party): Actor {
  const actor = actorAt(party.uuid);
  if (!actor) throw new Refusal("FF.Refusal.ActorGone", { name: party.name });
  return actor;
}
