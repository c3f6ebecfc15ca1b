import type { Data } from "./data.ts";

/** The hooks that we listen to, as v14 calls them. */
interface Listeners {
  init(): void;
  ready(): void;
  chatMessage(log: unknown, html: string): boolean;
  hotbarDrop(bar: { locked: boolean }, data: Data, slot: number): boolean;
  renderChatInput(log: unknown, elements: Record<string, HTMLElement | undefined>): void;
  renderCombatTracker(tracker: { viewed?: Combat | null }, element: HTMLElement): void;
  renderActorDirectory(directory: unknown, element: HTMLElement): void;
  renderItemDirectory(directory: unknown, element: HTMLElement): void;
  createChatMessage(message: ChatMessage): void;
  updateChatMessage(message: ChatMessage): void;
  deleteChatMessage(message: ChatMessage): void;
  updateActor(actor: Actor, changed: Data): void;
  deleteActor(actor: Actor): void;
  createToken(token: TokenDocument): void;
  deleteToken(token: TokenDocument): void;
  deleteScene(scene: Scene): void;
  createItem(item: Item): void;
  updateItem(item: Item): void;
  deleteItem(item: Item): void;
  updateCombat(combat: Combat, changed: Data): void;
  preCreateCombatant(combatant: Combatant): boolean;
  updateCombatant(combatant: Combatant, changed: Data): void;
}

/** Foundry's `Hooks`, which we also use to announce our own events. */
export const hooks = Hooks as unknown as {
  on<Name extends keyof Listeners>(name: Name, listener: Listeners[Name]): void;
  call(name: `faeFactions.${string}`, ...args: unknown[]): boolean;
  callAll(name: `faeFactions.${string}`, ...args: unknown[]): void;
};
