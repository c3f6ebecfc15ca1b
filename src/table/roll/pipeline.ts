import { messageModes, withMode } from "../../foundry/chat.ts";
import type { Data } from "../../foundry/data.ts";
import { actorAt, create, idOf, remove, update } from "../../foundry/documents.ts";
import { hooks } from "../../foundry/hooks.ts";
import type { Window } from "../../foundry/windows.ts";
import { cardOf } from "../cards/card.ts";
import { summarise } from "../cards/view.ts";
import { readWhole } from "../numbers.ts";
import { partiesOf, type Party, partyOf, playsBy } from "../parties.ts";
import { enqueue, pendingWrites } from "../queue.ts";
import { attempt, Refusal } from "../refusal.ts";
import type { Rolled, Roller, Ruleset } from "../ruleset.ts";
import { wrongGame } from "../rulesets.ts";
import { t } from "../text.ts";
import { diceLanded } from "./dice-so-nice.ts";
import type { Order, Setup, Wording } from "./order.ts";

export interface Outcome extends Rolled<Setup> {
  order: Order;
  roller: Roller;
}

export function checkWording({ kinds }: Ruleset, { messageMode, modifiers, difficulty, choices }: Wording): void {
  if (choices.kind && !kinds?.includes(choices.kind)) throw new Refusal("FF.Refusal.NoKind", { kind: choices.kind });
  if (!Object.hasOwn(messageModes(), messageMode)) {
    throw new Refusal("FF.Refusal.NoMode", { mode: messageMode, modes: Object.keys(messageModes()).join(", ") });
  }
  for (const modifier of modifiers) modifier.value = readWhole(modifier.value, modifier.label || t("FF.Roll.Modifier"));
  if (difficulty !== null) readWhole(difficulty, t("FF.Roll.Difficulty"));
}

/** A roll's inputs as they stand now. The world may have moved on while its dialog was open. */
export function setUp(roller: Roller, order: Order): Setup {
  const { actor, ruleset, replyTo, rivals } = order;
  if (actor && !actorAt(actor.uuid)) throw new Refusal("FF.Refusal.ActorGone", { name: actor.name });
  if (actor && !actor.isOwner) throw new Refusal("FF.Refusal.NotOwner", { name: actor.name });
  if (replyTo && !game.messages.has(idOf(replyTo))) throw new Refusal("FF.Refusal.MessageGone");
  const stranger = rivals.find((rival) => !playsBy(ruleset)(rival));
  if (stranger) throw wrongGame(stranger, ruleset);
  checkWording(ruleset, order);
  return roller.setUp(cardOf(replyTo)?.admit(order) ?? order);
}

export function targetsOf({ actor }: Order): Party[] {
  return partiesOf(game.user.targets).filter(({ uuid }) => uuid !== actor?.uuid);
}

/** Steps one and two: the inputs, then the dialog. Gives nothing if a module or the user cancels. */
async function gather(order: Order, opener?: Window): Promise<Order | undefined> {
  // A number typed just before the click may still be on its way to the server.
  if (order.actor) await pendingWrites(order.actor);
  if (!hooks.call("faeFactions.preRoll", order)) return undefined;
  if (order.dialog === false) return order;
  const roller = await order.ruleset.roller();
  if (order.dialog === "auto" && !roller.needsChoice?.(setUp(roller, order))) return order;
  const { configureRoll } = await import("../dialogs/roll.ts");
  return configureRoll(order, opener);
}

/** Step three: the dice. */
export async function evaluate(order: Order): Promise<Outcome> {
  const allowInteractive = order.messageMode !== "blind";
  const roller = await order.ruleset.roller();
  return { order, roller, ...(await roller.evaluate(setUp(roller, order), { allowInteractive })) };
}

/** Those who may answer: an ability's targets, or whoever was challenged. */
function rivalsOf({ order, record }: Outcome): Party[] {
  const resistance = order.ruleset.resistance?.(record);
  if (!resistance) return order.rivals;
  return resistance.selfOnly && order.actor ? [partyOf(order.actor)] : targetsOf(order).filter(playsBy(order.ruleset));
}

export function rollMessage(rolls: Roll[], mode: string, data: Data): Data {
  return withMode({ ...data, rolls: rolls.map((roll) => JSON.stringify(roll)), sound: CONFIG.sounds.dice }, mode);
}

function cardData(outcome: Outcome): Data {
  const { order, record, rolls } = outcome;
  const { actor, ruleset, secret, rivalTrait } = order;
  // A linked token may go by another name than its actor, and must answer to the one that it was called by.
  const called = cardOf(order.replyTo)?.cast.find(({ uuid }) => uuid === actor?.uuid);
  const party = called ?? (actor ? partyOf(actor) : { uuid: "", name: game.user.name, hidden: false });
  const replyTo = order.replyTo?.id ?? "";
  return rollMessage(rolls, order.messageMode, {
    type: `${ruleset.id}Roll`,
    speaker: actor ? ChatMessage.getSpeaker({ actor, alias: party.name }) : { alias: party.name },
    content: summarise(party.name, ruleset.view(record, secret)),
    system: { party, record, secret, replyTo, rivals: rivalsOf(outcome), rivalTrait },
  });
}

/** Posts cards and makes the change that goes with them, or does neither. */
export async function postWith(
  cards: Data[],
  change: (messages: ChatMessage[]) => Promise<void>,
): Promise<ChatMessage[]> {
  const messages = await create("ChatMessage", cards);
  try {
    await change(messages);
  } catch (error) {
    await remove("ChatMessage", messages);
    throw error;
  }
  return messages;
}

export function announce(message: ChatMessage, { order, record }: Outcome): void {
  hooks.callAll("faeFactions.roll", message, { actor: order.actor, record });
}

/** Step four, for any number of rolls in one write. */
async function post(outcomes: Outcome[]): Promise<ChatMessage[]> {
  return postWith(outcomes.map(cardData), async () => {
    for (const { order, roller, record } of outcomes) {
      const cost = order.actor && roller.cost?.(order.actor, record);
      if (order.actor && cost) await update(order.actor, cost);
    }
  });
}

async function conclude(messages: ChatMessage[], outcomes: Outcome[]): Promise<void> {
  const concluding = messages.map(async (message, index) => {
    await diceLanded(message);
    // The card may be deleted while its dice roll, or withdraw itself.
    const isPosted = (): boolean => game.messages.has(idOf(message));
    if (isPosted()) await attempt(() => cardOf(message)?.afterRoll());
    const outcome = outcomes[index];
    if (outcome && isPosted()) announce(message, outcome);
  });
  await Promise.all(concluding);
}

/** Rolls one order from start to card. */
export async function roll(wanted: Order, opener?: Window): Promise<ChatMessage | undefined> {
  const order = await gather(wanted, opener);
  if (!order) return undefined;
  const outcomes: Outcome[] = [];
  const run = async (): Promise<ChatMessage[]> => {
    outcomes.push(await evaluate(order));
    return post(outcomes);
  };
  // A tool can have a cost, and two quick uses must not spend the same points.
  const messages = await (order.actor && order.trait.role === "tool" ? enqueue(order.actor, run) : run());
  await conclude(messages, outcomes);
  return messages[0];
}

/** Evaluates many orders with no dialog. One that is refused is reported, and the rest go on. */
export async function evaluateAll<Entry>(
  entries: Entry[],
  orderFor: (entry: Entry) => Order,
): Promise<Map<Entry, Outcome>> {
  const outcomes = new Map<Entry, Outcome>();
  for (const entry of entries) {
    await attempt(async () => {
      const order = await gather(orderFor(entry));
      if (order) outcomes.set(entry, await evaluate(order));
    });
  }
  return outcomes;
}

export async function rollAll<Entry>(entries: Entry[], orderFor: (entry: Entry) => Order): Promise<void> {
  const outcomes = [...(await evaluateAll(entries, orderFor)).values()];
  await conclude(await post(outcomes), outcomes);
}
