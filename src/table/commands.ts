import { currentMode } from "../foundry/chat.ts";
import { actorAt } from "../foundry/documents.ts";
import { checkIsGM, postRequest, type Request, requestedTrait } from "./cards/request.ts";
import { ownedParties } from "./owned.ts";
import { actorOf, modeFor, owns, type Party, partyOf, playerParties, playsBy, selectedParties } from "./parties.ts";
import { playedRulesets } from "./played.ts";
import { orRefusal, Refusal } from "./refusal.ts";
import { newOrder, NO_TRAIT, type Order, type Trait } from "./roll/order.ts";
import { roll, rollAll } from "./roll/pipeline.ts";
import { callsOf, isCalled, knownTrait, traitFor } from "./roll/find.ts";
import { traitsOf } from "./roll/traits.ts";
import { type Reading, readWords } from "./roll/words.ts";
import type { Ruleset } from "./ruleset.ts";
import { rulesetOf, rulesetWithCommand, titleOf, wrongGame } from "./rulesets.ts";
import { fold, t } from "./text.ts";

/** A test for the names and keys of these actors' traits, and of the world's list. */
function namedAmong(ruleset: Ruleset, actors: Actor[]): (name: string) => boolean {
  const traits = traitsOf(ruleset, [...game.items, ...actors.flatMap(({ items }) => items.contents)]);
  const names = new Set(traits.flatMap(callsOf));
  return (name) => names.has(fold(name));
}

/** The other actors of the world are searched only if the words name nothing nearer at hand. */
function readFor(ruleset: Ruleset, words: string, actors: Actor[]): Reading {
  const isAtHand = namedAmong(ruleset, actors);
  const reading = orRefusal(() => readWords(ruleset, words, isAtHand));
  if (!(reading instanceof Refusal) && (ruleset.bare(reading.name) ?? isAtHand(reading.name))) return reading;
  return readWords(ruleset, words, (name) => isAtHand(name) || knownTrait(ruleset, name) !== undefined);
}

/**
 * Whether words with `hidden` in them are to be kept from players. Mistyped ones are, like `Notice DC17 hidden`.
 * A trait's name, like `Spot Hidden`, and a modifier's reason are not.
 */
export function hidesDifficulty(command: string, words: string): boolean {
  const ruleset = rulesetWithCommand(command);
  if (!ruleset) return false;
  const party = game.actors.filter(({ hasPlayerOwner }) => hasPlayerOwner);
  const reading = orRefusal(() => readFor(ruleset, words, party));
  if (reading instanceof Refusal || reading.secret) return true;
  return /hidden/i.test(reading.name) && !namedAmong(ruleset, game.actors.contents)(reading.name);
}

/**
 * Who a link or command rolls for: the selected tokens, else the actor on whose sheet the link is written,
 * else the user's character, else their only actor.
 */
function rollers(ruleset: Ruleset, holder?: string): Party[] {
  const selected = selectedParties().filter(owns);
  if (selected.length) return selected;
  const actor = actorAt(holder?.replace(/\.Item\.\w+$/, ""));
  if (actor && rulesetOf(actor) === ruleset) return [partyOf(actor)];
  const character = game.user.character && partyOf(game.user.character);
  if (character && playsBy(ruleset)(character)) return [character];
  const owned = ownedParties(ruleset);
  return owned.length === 1 ? owned : [];
}

/** Where unknown words start with one of the actor's traits, the fault is in the rest, and the message says so. */
function traitIn(ruleset: Ruleset, actor: Actor, words: string): Trait {
  const trait = orRefusal(() => traitFor(ruleset, actor, words));
  if (!(trait instanceof Refusal)) return trait;
  const traits = traitsOf(ruleset, actor.items);
  const start = traits.find(({ name }) => fold(words).startsWith(`${fold(name)} `));
  if (!start || traits.some(isCalled(words))) throw trait;
  const example = t(`FF.Command.${ruleset.command}`);
  throw new Refusal("FF.Refusal.UnknownWords", { actor: actor.name, words, name: start.name, example });
}

export async function rollWords(ruleset: Ruleset, words: string, dialog: boolean, holder?: string): Promise<void> {
  const parties = rollers(ruleset, holder);
  const { name, ...wording } = readFor(ruleset, words, parties.filter(playsBy(ruleset)).map(actorOf));
  if (!name) throw new Refusal("FF.Refusal.NoWords", { example: t(`FF.Command.${ruleset.command}`) });
  if (wording.secret) throw new Refusal("FF.Refusal.OnlyRequestsHide");
  const numbers = ruleset.bare(name);
  if (numbers) {
    const choices = { ...wording.choices, ...numbers };
    await roll(newOrder({ ...wording, ruleset, actor: null, trait: NO_TRAIT, choices, dialog }));
    return;
  }

  const orderFor = (party: Party): Order => {
    const actor = actorOf(party);
    if (!playsBy(ruleset)(party)) throw wrongGame(party, ruleset);
    const trait = traitIn(ruleset, actor, name);
    return newOrder({
      messageMode: modeFor(actor, currentMode(), party),
      ...structuredClone(wording),
      ruleset,
      actor,
      trait,
    });
  };
  const [only, ...others] = parties;
  if (!only) throw new Refusal("FF.Refusal.NoRoller", { game: titleOf(ruleset) });
  if (others.length) await rollAll(parties, orderFor);
  else await roll({ ...orderFor(only), dialog: dialog || "auto" });
}

/** The request that these words make of the selected tokens, or else of the party. */
function requestFrom(ruleset: Ruleset, words: string): Request {
  const selected = selectedParties();
  const parties = selected.length ? selected : playerParties().filter(playsBy(ruleset));
  const wording = { modifiers: [], difficulty: null, secret: false, choices: {}, messageMode: currentMode() };
  return { ...wording, ...readFor(ruleset, words, parties.filter(playsBy(ruleset)).map(actorOf)), ruleset, parties };
}

/** Posts a request that is complete and fits one game alone. Anything less opens the dialog, filled in. */
export async function requestWords(words: string, among = playedRulesets(), dialog = false): Promise<void> {
  checkIsGM();
  const requests = among.map((ruleset) => requestFrom(ruleset, words));
  const asked = requests.filter(({ ruleset, parties }) => parties.some(playsBy(ruleset)));
  const known = asked.filter(
    (request) =>
      knownTrait(request.ruleset, request.name) ?? (request.name && orRefusal(() => requestedTrait(request))),
  );
  const best = known[0] ?? asked[0] ?? requests[0];
  if (!best) return;
  if (known.length === 1 && !dialog) await postRequest(best);
  else await (await import("./dialogs/request.ts")).configureRequest(best);
}

/** Rolls or requests what a link's button says. Shift opens the dialog. */
export async function followLink(button: HTMLElement, { shiftKey }: MouseEvent): Promise<void> {
  const { command = "", words = "", request } = button.dataset;
  const ruleset = rulesetWithCommand(command);
  const holder = button.closest<HTMLElement>("[data-document-uuid]")?.dataset.documentUuid;
  if (!ruleset) return;
  await (request === undefined
    ? rollWords(ruleset, words, shiftKey, holder)
    : requestWords(words, [ruleset], shiftKey));
}
