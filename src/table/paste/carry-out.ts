import { type Data, stored } from "../../foundry/data.ts";
import { create, idOf, isActor, remove, update, updateAll } from "../../foundry/documents.ts";
import type { Ruleset } from "../ruleset.ts";
import { titleOf } from "../rulesets.ts";
import type { Plan } from "./plan.ts";

type Undo = () => Promise<void>;

/** Makes a series of writes. If one fails, those before it are reversed. */
export async function allOrNothing(write: (undos: Undo[]) => Promise<void>): Promise<void> {
  const undos: Undo[] = [];
  try {
    await write(undos);
  } catch (error) {
    for (const undo of undos.reverse()) await undo();
    throw error;
  }
}

function asStored(document: Actor | Item, changes: Data): Data {
  return Object.fromEntries(Object.keys(changes).map((path) => [path, stored(document, path)]));
}

/** A long list would bury the rest of the Items tab. */
async function listFolder(ruleset: Ruleset, undos: Undo[]): Promise<string | undefined> {
  const name = titleOf(ruleset);
  const existing = game.folders.find((folder) => folder.type === "Item" && folder.name === name);
  const created = existing ? [] : await create("Folder", [{ name, type: "Item" }]);
  undos.push(() => remove("Folder", created));
  const folder = existing ?? created[0];
  return folder && idOf(folder);
}

/** At most three writes, however long the list: the actor, the changed items and the new ones. */
export async function carryOut(ruleset: Ruleset, { actor, added, changed }: Plan, undos: Undo[]): Promise<void> {
  const own = actor && changed.get(actor);
  if (own) {
    const before = asStored(actor, own);
    await update(actor, own);
    undos.push(() => update(actor, before));
  }

  const items = [...changed].flatMap(([item, changes]): [Item, Data][] => (isActor(item) ? [] : [[item, changes]]));
  const before = items.map(([item, changes]): [Item, Data] => [item, asStored(item, changes)]);
  await updateAll("Item", items);
  undos.push(() => updateAll("Item", before));

  const folder = actor || !added.length ? null : await listFolder(ruleset, undos);
  const created = await create(
    "Item",
    added.map((item) => ({ ...item, folder })),
    { parent: actor },
  );
  undos.push(() => remove("Item", created));
}
