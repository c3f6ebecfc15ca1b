import { create, update } from "../../foundry/documents.ts";
import { closest } from "../dom.ts";
import { ItemModel, modelsOf, TraitModel } from "../models/item.ts";
import { Refusal } from "../refusal.ts";
import { rulesetOf, wrongGame } from "../rulesets.ts";

/** Moves one of the actor's own items to the category or branch that it was dropped on. */
async function move(event: DragEvent, item: Item): Promise<Item | null> {
  const { field, value } = closest(event, `[data-accepts="${item.type}"]`)?.dataset ?? {};
  if (!field) return null;
  await update(item, { [`system.${field}`]: value });
  return item;
}

export async function dropItem(actor: Actor, event: DragEvent, item: Item): Promise<Item | null> {
  if (item.actor === actor) return move(event, item);
  const ruleset = rulesetOf(actor);
  if (ruleset && (rulesetOf(item) ?? ruleset) !== ruleset) throw wrongGame(item, ruleset);
  const [model] = modelsOf([item], ItemModel);
  if (model instanceof TraitModel && model.twinAmong(actor.items)) {
    throw new Refusal("FF.Refusal.AlreadyHas", { actor: actor.name, name: item.name });
  }
  const [created] = await create("Item", [model?.copyFor(actor) ?? { ...item.toObject() }], { parent: actor });
  return created ?? null;
}
