import { isPrivate } from "../../foundry/chat.ts";
import type { Data } from "../../foundry/data.ts";
import { create, idOf } from "../../foundry/documents.ts";
import { actorOf, type Party, playsBy } from "../parties.ts";
import { Refusal } from "../refusal.ts";
import type { Trait, Wording } from "../roll/order.ts";
import { checkWording } from "../roll/pipeline.ts";
import { findTrait, knownTrait } from "../roll/find.ts";
import { nameOf, referenceTo, traitsOf, withoutTools } from "../roll/traits.ts";
import type { Ruleset } from "../ruleset.ts";
import { wrongGame } from "../rulesets.ts";
import { asContent, t } from "../text.ts";

export interface Request extends Wording {
  ruleset: Ruleset;
  parties: Party[];
  name: string;
  /** What those without the trait roll, where the world cannot tell. */
  basis?: string[];
}

export function checkIsGM(): void {
  if (!game.user.isGM) throw new Refusal("FF.Refusal.OnlyGM");
}

export function heldTrait(ruleset: Ruleset, actor: Actor, name: string): Trait | undefined {
  return findTrait(withoutTools(traitsOf(ruleset, actor.items)), name);
}

/** The requested trait and its basis, or nothing if someone lacks it and the world does not know what it rests on. */
export function requestedTrait({
  ruleset,
  parties,
  name,
  basis,
}: Request): { trait: string; basis: string[] } | undefined {
  const actors = parties.map(actorOf);
  const known = knownTrait(ruleset, name, actors);
  if (known) return { trait: referenceTo(known), basis: known.basis };
  const allHaveIt = actors.every((actor) => heldTrait(ruleset, actor, name));
  return (basis ?? allHaveIt) ? { trait: name, basis: basis ?? [] } : undefined;
}

/** The request as a message, or a refusal that says what it lacks. */
function requestData(request: Request): Data {
  const { ruleset, parties, modifiers, difficulty, messageMode, choices } = request;
  checkIsGM();
  checkWording(ruleset, request);
  if (!parties.length) throw new Refusal("FF.Refusal.NobodyAsked");
  const stranger = parties.find((party) => !playsBy(ruleset)(party));
  if (stranger) throw wrongGame(stranger, ruleset);
  if (!request.name) throw new Refusal("FF.Refusal.Blank", { field: t("FF.Roll.Trait") });
  if (request.secret && difficulty === null) throw new Refusal("FF.Refusal.NothingToHide");
  if (request.secret && messageMode === "self") throw new Refusal("FF.Refusal.NobodyWouldSee");
  const [choice] = Object.keys(choices).filter((key) => key !== "kind");
  if (choice) throw new Refusal("FF.Refusal.RollersChoice", { choice });
  const wanted = requestedTrait(request);
  if (!wanted) throw new Refusal("FF.Refusal.UnknownTrait", { name: request.name });

  // The card must reach those who answer it, whatever mode their answers take.
  const isOpen = !isPrivate(messageMode) && !parties.every(({ hidden }) => hidden);
  const actors = parties.map(actorOf);
  const owners = game.users.filter((user) => actors.some((actor) => actor.testUserPermission(user, "OWNER")));
  const terms = { modifiers, difficulty };
  const asked = parties.map((party) => ({ ...party, traitId: heldTrait(ruleset, actorOf(party), request.name)?.id }));
  const { secret } = request;
  return {
    type: "request",
    speaker: { alias: game.user.name },
    whisper: isOpen ? [] : owners.map(idOf),
    content: asContent(t("FF.Request.Summary", { name: nameOf(ruleset, wanted.trait) })),
    system: { ...wanted, game: ruleset.id, terms, secret, messageMode, kind: choices.kind, parties: asked },
  };
}

export async function postRequest(request: Request): Promise<ChatMessage | undefined> {
  return (await create("ChatMessage", [requestData(request)]))[0];
}
