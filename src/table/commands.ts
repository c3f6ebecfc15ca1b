import { currentMode } from "../foundry/chat.ts";
import { checkIsGM, postRequest, type Request, requestedTrait } from "./cards/request.ts";
import {
  actorOf,
  modeFor,
  ownedParties,
  owns,
  type Party,
  partyOf,
  playerParties,
  playsBy,
  selectedParties,
} from "./parties.ts";
import { orRefusal, Refusal } from "./refusal.ts";
import { newOrder, NO_TRAIT } from "./roll/order.ts";
import { roll, rollAll } from "./roll/pipeline.ts";
import { isNamed, knownTrait, traitFor, traitsOf } from "./roll/traits.ts";
import { type Reading, readWords } from "./roll/words.ts";
import type { Ruleset } from "./ruleset.ts";
import { isPlayed, rulesets, titleOf, wrongGame } from "./rulesets.ts";
import { t } from "./text.ts";

function readFor(ruleset: Ruleset, words: string, parties: Party[]): Reading {
  const traits = traitsOf(ruleset, [...game.items, ...parties.flatMap((party) => actorOf(party).items.contents)]);
  return readWords(ruleset, words, (name) => traits.some((trait) => isNamed(trait, name)));
}

/** Who a link or command rolls for: the selected tokens, else the user's character, else their only actor. */
function rollers(ruleset: Ruleset): Party[] {
  const selected = selectedParties().filter(owns);
  if (selected.length) return selected;
  const character = game.user.character && partyOf(game.user.character);
  if (character && playsBy(ruleset)(character)) return [character];
  const owned = ownedParties(ruleset);
  return owned.length === 1 ? owned : [];
}

export async function rollWords(ruleset: Ruleset, words: string, dialog: boolean): Promise<void> {
  const parties = rollers(ruleset);
  const { name, ...wording } = readFor(ruleset, words, parties.filter(playsBy(ruleset)));
  if (!name) throw new Refusal("FF.Refusal.NoWords", { example: t(`FF.Command.${ruleset.command}`) });
  if (wording.secret) throw new Refusal("FF.Refusal.OnlyRequestsHide");
  const numbers = ruleset.bare(name);
  if (numbers) {
    const choices = { ...wording.choices, ...numbers };
    await roll(newOrder({ ...wording, ruleset, actor: null, trait: NO_TRAIT, choices, dialog }));
    return;
  }

  const orderFor = (party: Party): ReturnType<typeof newOrder> => {
    const actor = actorOf(party);
    if (!playsBy(ruleset)(party)) throw wrongGame(party, ruleset);
    const trait = traitFor(ruleset, actor, name);
    return newOrder({ messageMode: modeFor(party, currentMode()), ...structuredClone(wording), ruleset, actor, trait });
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
  return { ...wording, ...readFor(ruleset, words, parties.filter(playsBy(ruleset))), ruleset, parties };
}

/** Posts a request that is complete and fits one game alone. Anything less opens the dialog, filled in. */
export async function requestWords(words: string, among = rulesets.filter(isPlayed), dialog = false): Promise<void> {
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
