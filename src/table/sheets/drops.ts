import { create, update } from "../../foundry/documents.ts";
import { ItemModel, modelsOf, TraitModel } from "../models/item.ts";
import { Refusal } from "../refusal.ts";
import { rulesetOf, wrongGame } from "../rulesets.ts";

/** Moves one of the actor's own items to the category or branch that it was dropped on. */
async function move(item: Item, place?: HTMLElement): Promise<Item | null> {
  const { field, value } = place?.closest<HTMLElement>(`[data-accepts="${item.type}"]`)?.dataset ?? {};
  if (!field) return null;
  await update(item, { [`system.${field}`]: value });
  return item;
}

export async function dropItem(actor: Actor, item: Item, place?: HTMLElement): Promise<Item | null> {
  if (item.actor === actor) return move(item, place);
  const ruleset = rulesetOf(actor);
  if (ruleset && (rulesetOf(item) ?? ruleset) !== ruleset) throw wrongGame(item, ruleset);
  const [model] = modelsOf([item], ItemModel);
  if (model instanceof TraitModel && model.twinAmong(actor.items)) {
    throw new Refusal("FF.Refusal.AlreadyHas", { actor: actor.name, name: item.name });
  }
  const [created] = await create("Item", [model?.copyFor(actor) ?? { ...item.toObject() }], { parent: actor });
  return created ?? null;
}
