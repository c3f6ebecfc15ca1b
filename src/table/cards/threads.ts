import { postedAt, redrawMessage } from "../../foundry/chat.ts";
import { stored } from "../../foundry/data.ts";
import { idOf } from "../../foundry/documents.ts";
import { hooks } from "../../foundry/hooks.ts";
import { diceLanded, isRolling, watchDice } from "../roll/dice-so-nice.ts";
import { cardOf } from "./card.ts";

/** The replies to each message, so that drawing a card never scans the log. */
let threads: Map<string, Set<ChatMessage>> | undefined;
/** The ids of messages to redraw, and of documents whose cards are to be redrawn. */
const stale = new Set<string>();
const changed = new Set<string>();

function firstIdOf(message: ChatMessage): string {
  const id = cardOf(message) && stored(message, "system.replyTo");
  return typeof id === "string" ? id : "";
}

function file(message: ChatMessage): void {
  const id = firstIdOf(message);
  if (id) threads?.set(id, (threads.get(id) ?? new Set<ChatMessage>()).add(message));
}

/** Every reply to a message, earliest first. Two in one millisecond keep the order in which they arrived. */
export function repliesTo(id: string): ChatMessage[] {
  if (!threads) {
    threads = new Map();
    for (const message of game.messages) file(message);
  }
  return [...(threads.get(id) ?? [])]
    .filter((reply) => game.messages.has(idOf(reply)) && firstIdOf(reply) === id)
    .sort((a, b) => postedAt(a) - postedAt(b));
}

function redrawStale(): void {
  for (const message of changed.size ? game.messages : []) {
    const ids = cardOf(message)?.cast.flatMap(({ uuid }) => uuid.split("."));
    if (ids?.some((id) => changed.has(id))) stale.add(idOf(message)).add(firstIdOf(message));
  }
  changed.clear();
  for (const id of stale) {
    const message = game.messages.get(id);
    if (message) redrawMessage(message);
  }
  stale.clear();
}

/** Redraws a card on this client. Many calls from one write draw it once. */
export function redraw(id: string): void {
  if (!stale.size) queueMicrotask(redrawStale);
  stale.add(id);
}

/** Redraws each card that names this actor, or an actor of this token or scene. */
export function redrawCardsOf(document: { id: string | null }): void {
  changed.add(idOf(document));
  redraw("");
}

function redrawReplies(id: string, matches: (reply: ChatMessage) => boolean = () => true): void {
  for (const reply of repliesTo(id)) if (matches(reply) && !isRolling(reply)) redraw(idOf(reply));
}

export function followThreads(): void {
  for (const hook of ["deleteActor", "createToken", "deleteToken", "deleteScene"] as const) {
    hooks.on(hook, redrawCardsOf);
  }
  hooks.on("updateActor", (actor, changes) => {
    if ("ownership" in changes) redrawCardsOf(actor);
  });

  hooks.on("createChatMessage", (message) => {
    if (!cardOf(message)) return;
    watchDice(message);
    file(message);
    const firstId = firstIdOf(message);
    if (!firstId) return;
    redraw(firstId);
    if (!isRolling(message)) return;
    void diceLanded(message).then(() => {
      redraw(firstId);
    });
  });

  hooks.on("updateChatMessage", (message) => {
    file(message);
    redraw(firstIdOf(message));
    redrawReplies(idOf(message));
  });

  hooks.on("deleteChatMessage", (message) => {
    const firstId = firstIdOf(message);
    const actor = stored(message, "system.party.uuid");
    threads?.get(firstId)?.delete(message);
    redraw(firstId);
    redrawReplies(idOf(message));
    // A later answer for the same actor now counts in its place.
    redrawReplies(firstId, (reply) => stored(reply, "system.party.uuid") === actor);
  });
}
