import { idOf } from "../../foundry/documents.ts";
import { sum } from "../numbers.ts";
import { actorOf, modeFor, type Party } from "../parties.ts";
import { claim } from "../queue.ts";
import { modifiersOf, newOrder, type Order } from "../roll/order.ts";
import { roll, rollAll } from "../roll/pipeline.ts";
import { traitFor } from "../roll/traits.ts";
import type { RequestCard } from "./request-card.ts";

function orderFor(request: RequestCard, party: Party): Order {
  const { ruleset, terms, secret, kind } = request;
  const actor = actorOf(party);
  const value = sum(modifiersOf(terms));
  return newOrder({
    ruleset,
    actor,
    trait: traitFor(ruleset, actor, request.trait, request.basis),
    modifiers: terms.correction?.modifier ? [{ label: "", value }] : structuredClone(terms.modifiers),
    difficulty: terms.difficulty,
    secret,
    choices: kind ? { kind } : {},
    messageMode: modeFor(party, request.messageMode),
    replyTo: request.parent,
  });
}

/** Rolls one row of a request, or with no dialog any number of them. */
export function answerRequest(request: RequestCard, parties: Party[], dialog?: Order["dialog"]): Promise<void> {
  const keyOf = ({ uuid }: Party): string => `${idOf(request.parent)}.${uuid}`;
  return claim(parties, keyOf, (free) => {
    const [party] = free;
    if (dialog && party) return roll({ ...orderFor(request, party), dialog });
    return rollAll(free, (each) => orderFor(request, each));
  });
}
