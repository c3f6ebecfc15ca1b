import { type Data, stored } from "./data.ts";

interface Documents {
  ActiveEffect: ActiveEffect;
  Actor: Actor;
  ChatMessage: ChatMessage;
  Combatant: Combatant;
  Folder: Folder;
  Item: Item;
  Macro: Macro;
}
type Name = keyof Documents;
export type Editable = Documents[Name] | Combat;

interface Operation {
  parent?: Editable | null;
  keepId?: boolean;
  /** The place in its combat's order whose turn it is after a change to a combatant. */
  combatTurn?: number;
}

interface Database<Document> {
  new (data: Data, operation: Operation): Document;
  createDocuments(data: Data[], operation: Operation): Promise<Document[]>;
  updateDocuments(changes: Data[], operation: Operation): Promise<Document[]>;
  deleteDocuments(ids: string[], operation: Operation): Promise<Document[]>;
}

/** Foundry answers a cancelled or invalid write with nothing, where callers need a failure. */
export class NotSaved extends Error {}

function database<N extends Name>(name: N): Database<Documents[N]> {
  return getDocumentClass(name) as unknown as Database<Documents[N]>;
}

export function draft<N extends Name>(name: N, data: Data, operation: Operation = {}): Documents[N] {
  return new (database(name))(data, operation);
}

/** The server is reported to lose a batch of items on an unlinked token that has stored no change of its own yet. */
async function prepareBatch(parent: Editable | null | undefined, { length }: unknown[]): Promise<void> {
  if (length > 1 && isActor(parent) && parent.token && !stored(parent.token, "delta")) {
    await update(parent, { "flags.fae-factions.changed": true });
  }
}

export async function create<N extends Name>(
  name: N,
  data: Data[],
  operation: Operation = {},
): Promise<Documents[N][]> {
  if (!data.length) return [];
  await prepareBatch(operation.parent, data);
  const created = await database(name).createDocuments(data, operation);
  if (created.length < data.length) throw new NotSaved();
  return created;
}

function holds(document: Editable, changes: Data): boolean {
  return Object.entries(changes).every(
    ([path, value]) => JSON.stringify(stored(document, path)) === JSON.stringify(value),
  );
}

export async function update(document: Editable, changes: Data): Promise<void> {
  const updated = await (document as unknown as { update(changes: Data): Promise<unknown> }).update({ ...changes });
  if (!updated && !holds(document, changes)) throw new NotSaved();
}

/** Updates documents that share a parent in one write. */
export async function updateAll<N extends Name>(
  name: N,
  changes: [Documents[N], Data][],
  operation: Operation = {},
): Promise<void> {
  const [first] = changes;
  if (!first) return;
  const parent = first[0].parent as Editable | null;
  await prepareBatch(parent, changes);
  const data = changes.map(([document, change]) => ({ ...change, _id: document.id }));
  const updated = new Set(await database(name).updateDocuments(data, { ...operation, parent }));
  if (changes.some(([document, change]) => !updated.has(document) && !holds(document, change))) throw new NotSaved();
}

/** Deletes documents that share a parent in one write. */
export async function remove<N extends Name>(name: N, documents: Documents[N][]): Promise<void> {
  const [first] = documents;
  if (!first) return;
  const parent = first.parent as Editable | null;
  await prepareBatch(parent, documents);
  await database(name).deleteDocuments(documents.map(idOf), { parent });
}

/** The id of a saved document; only a draft has none. */
export function idOf(document: { id: string | null }): string {
  return document.id ?? "";
}

export function isActor(value: unknown): value is Actor {
  return value instanceof Actor;
}

export function actorAt(uuid: string | null | undefined): Actor | undefined {
  try {
    const found: unknown = uuid ? fromUuidSync(uuid, { strict: false }) : null;
    return isActor(found) ? found : undefined;
  } catch {
    // Foundry can throw on a malformed UUID, and any player can write one into a card.
    return undefined;
  }
}

export function flagOf(document: Editable, key: string): unknown {
  return stored(document, `flags.fae-factions.${key}`);
}

export interface EffectChange {
  key: string;
  type: string;
  value: unknown;
  priority?: number | null;
}

export function changesOf(effect: ActiveEffect): EffectChange[] {
  return (effect.system as unknown as { changes: EffectChange[] }).changes;
}
