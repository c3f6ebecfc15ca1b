import type { Data } from "../../foundry/data.ts";
import { create, update } from "../../foundry/documents.ts";
import { ItemModel, modelsOf, referredTo, TraitModel } from "../models/item.ts";
import { Refusal } from "../refusal.ts";
import { rulesetOf, wrongGame } from "../rulesets.ts";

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
    const found = named
      ? ours.find(({ parent }) => parent === named.twinAmong(actor.items))
      : referredTo(ours, reference);
    return [field, found?.key ?? named?.parent.name ?? reference];
  });
  return Object.fromEntries(entries);
}

function copyOf(model: ItemModel, actor: Actor, place?: HTMLElement): Data {
  if (model instanceof TraitModel && model.twinAmong(actor.items)) {
    throw new Refusal("FF.Refusal.AlreadyHas", { actor: actor.name, name: model.parent.name });
  }
  const copy = model.copyFor(actor, placing(model.parent, place));
  return foundry.utils.mergeObject(copy, { system: referencesOn(actor, model) });
}

/** Moves one of the actor's own items, and copies anyone else's. */
export async function dropItem(actor: Actor, item: Item, place?: HTMLElement): Promise<Item | null> {
  if (item.actor === actor) {
    const moves = Object.entries(placing(item, place));
    for (const [field, value] of moves) await update(item, { [`system.${field}`]: value });
    return moves.length ? item : null;
  }
  const ruleset = rulesetOf(actor);
  if (ruleset && (rulesetOf(item) ?? ruleset) !== ruleset) throw wrongGame(item, ruleset);
  const [model] = modelsOf([item], ItemModel);
  const data = model ? copyOf(model, actor, place) : { ...item.toObject() };
  const [created] = await create("Item", [data], { parent: actor });
  return created ?? null;
}
