import { idOf } from "../../foundry/documents.ts";
import { actorOf, modeFor } from "../parties.ts";
import { claim } from "../queue.ts";
import { newOrder, type Order, type Trait } from "../roll/order.ts";
import { roll, rollAll } from "../roll/pipeline.ts";
import { isCalled, traitFor, traitWithId } from "../roll/find.ts";
import { traitsOf } from "../roll/traits.ts";
import type { Asked, RequestCard } from "./request-card.ts";
import { heldTrait } from "./request.ts";

/** Only someone who lacked the trait when asked rolls untrained: a renamed one is followed, and a deleted one missed. */
function traitAsked({ ruleset, trait: name, basis }: RequestCard, actor: Actor, id: string): Trait {
  return (
    traitsOf(ruleset, actor.items).find((trait) => trait.id === id && isCalled(name)(trait)) ??
    heldTrait(ruleset, actor, name) ??
    (id ? traitWithId(ruleset, actor, { id, name }) : traitFor(ruleset, actor, name, basis))
  );
}

function orderFor(request: RequestCard, party: Asked): Order {
  const { ruleset, secret, kind } = request;
  const actor = actorOf(party);
  return newOrder({
    ruleset,
    actor,
    trait: traitAsked(request, actor, party.traitId),
    secret,
    choices: kind ? { kind } : {},
    messageMode: modeFor(actor, request.messageMode, party),
    replyTo: request.parent,
  });
}

/** Rolls one row of a request, or with no dialog any number of them. */
export function answerRequest(request: RequestCard, parties: Asked[], dialog?: Order["dialog"]): Promise<void> {
  const keyOf = ({ uuid }: Asked): string => `${idOf(request.parent)}.${uuid}`;
  return claim(parties, keyOf, (free) => {
    const [party] = free;
    if (dialog && party) return roll({ ...orderFor(request, party), dialog });
    return rollAll(free, (each) => orderFor(request, each));
  });
}
