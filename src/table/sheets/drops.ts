import { type Data, stored } from "../../foundry/data.ts";
import { create, update } from "../../foundry/documents.ts";
import { ItemModel, modelsOf, referredTo, TraitModel } from "../models/item.ts";
import { Refusal, warn } from "../refusal.ts";
import { isForeign, rulesetOf, wrongGame } from "../rulesets.ts";

/** The field and value that put an item in the category or branch that it was dropped on. */
function placing(item: Item, place?: HTMLElement): Data {
  const { field, value } = place?.closest<HTMLElement>(`[data-accepts="${item.type}"]`)?.dataset ?? {};
  return field ? { [field]: value } : {};
}

/** One key can mean different traits on two actors, so what an item names is found again by name. */
function referencesOn(actor: Actor, model: ItemModel): Data {
  const kin = [...model.siblings].filter((item) => rulesetOf(item) === rulesetOf(actor));
  const [theirs, ours] = [modelsOf(kin, TraitModel), modelsOf(actor.items, TraitModel)];
  const entries = Object.entries(model.references()).map(([field, reference]): [string, string] => {
    const named = referredTo(theirs, reference);
    const twin = named?.twinAmong(actor.items);
    const found = named ? ours.find(({ parent }) => parent === twin) : referredTo(ours, reference);
    return [field, found?.key ?? named?.parent.name ?? reference];
  });
  return Object.fromEntries(entries);
}

function isHeld(model: ItemModel | undefined, actor: Actor): boolean {
  return model instanceof TraitModel && model.twinAmong(actor.items) !== undefined;
}

function copyOf(model: ItemModel, actor: Actor, place?: HTMLElement): Data {
  const copy = model.copyFor(actor, placing(model.parent, place));
  return foundry.utils.mergeObject(copy, { system: referencesOn(actor, model) });
}

/** Copies in anyone else's item. The actor's own moves only while editing, or a slip on the way to the hotbar would. */
export async function dropItem(
  actor: Actor,
  item: Item,
  place: HTMLElement | undefined,
  isEditing: boolean,
): Promise<Item | null> {
  if (item.actor === actor) {
    const moves = Object.entries(placing(item, place)).filter(
      ([field, value]) => stored(item, `system.${field}`) !== value,
    );
    if (moves.length && !isEditing) throw new Refusal("FF.Refusal.MoveWhileEditing", { name: item.name });
    for (const [field, value] of moves) await update(item, { [`system.${field}`]: value });
    return moves.length ? item : null;
  }
  const ruleset = rulesetOf(actor);
  if (ruleset && isForeign(item, ruleset)) throw wrongGame(item, ruleset);
  const [model] = modelsOf([item], ItemModel);
  if (isHeld(model, actor)) throw new Refusal("FF.Refusal.AlreadyHas", { actor: actor.name, name: item.name });
  const data = model ? copyOf(model, actor, place) : { ...item.toObject() };
  const [created] = await create("Item", [data], { parent: actor });
  return created ?? null;
}

/** Copies in all of a folder that the actor lacks. */
export async function dropFolder(actor: Actor, folder: Folder): Promise<void> {
  const ruleset = rulesetOf(actor);
  if (!ruleset) return;
  // A compendium's folder lists index entries, not documents.
  const entries = [folder, ...folder.getSubfolders(true)].flatMap(({ contents }): { uuid: string }[] => contents);
  const found: unknown[] = await Promise.all(entries.map(({ uuid }) => fromUuid(uuid)));
  const items = found.filter((entry) => entry instanceof Item);
  const stranger = items.find((item) => isForeign(item, ruleset));
  if (stranger) warn(wrongGame(stranger, ruleset).message);

  // Type by type, since each names those of the type before.
  const batches = Object.keys(ruleset.itemModels).map((type) => items.filter((item) => item.type === type));
  for (const batch of [...batches, items.filter((item) => !rulesetOf(item))]) {
    const copies = modelsOf(batch, ItemModel).flatMap((model) => (isHeld(model, actor) ? [] : [copyOf(model, actor)]));
    await create("Item", copies, { parent: actor });
  }
}
