import { diceSoNice } from "../../foundry/chat.ts";
import { idOf } from "../../foundry/documents.ts";

/** The module never answers for a message that it chose not to animate. */
const PATIENCE_MS = 10_000;

const inTheAir = new Map<string, Promise<unknown>>();

/** Notes that a new message's 3D dice are rolling, so that nothing shows their result early. */
export function watchDice(message: ChatMessage): void {
  const dice = diceSoNice();
  if (!dice || !message.isRoll || !message.isContentVisible) return;
  const id = idOf(message);
  const patience = new Promise((resolve) => setTimeout(resolve, PATIENCE_MS));
  // An animation that fails must not take the roll's consequences with it.
  const landing = Promise.race([dice.waitFor3DAnimationByMessageID(id), patience]).catch(console.warn);
  inTheAir.set(
    id,
    landing.finally(() => inTheAir.delete(id)),
  );
}

export function isRolling(message: ChatMessage): boolean {
  return inTheAir.has(idOf(message));
}

export async function diceLanded(message: ChatMessage): Promise<void> {
  await inTheAir.get(idOf(message));
}
