import type { Data } from "../../foundry/data.ts";
import { create, draft, idOf, remove } from "../../foundry/documents.ts";
import type { Window } from "../../foundry/windows.ts";
import { EVERY_ROLL } from "../effects.ts";
import { type Field, readField } from "../fields.ts";
import { ItemModel, modelsOf, referredTo, TraitModel } from "../models/item.ts";
import { readWhole } from "../numbers.ts";
import { Refusal } from "../refusal.ts";
import { rulesetOf } from "../rulesets.ts";
import { effectTargets, isTool } from "../sheets/effects.ts";
import { naming, t } from "../text.ts";
import { ask } from "./ask.ts";

const OWN_ROLLS = "own";

const nameField = (): Field => ({ name: "name", label: t("FF.Item.Name"), type: "text", value: "", required: true });

/** Asks for the name before creating, since the key is made from it. */
export async function addItem(actor: Actor, type: string, system: Data, opener: Window): Promise<void> {
  const [model] = modelsOf([draft("Item", { name: type, type, system }, { parent: actor })], ItemModel);
  const fields = [nameField(), ...(model?.fields() ?? [])];
  await ask(
    {
      title: t("FF.Item.Add", { type: t(`TYPES.Item.${type}`) }),
      button: t("FF.Add"),
      game: rulesetOf(actor)?.id,
      view: () => ({ fields }),
      submit(values) {
        const typed = fields.map((field): [string, unknown] => {
          const text = values[field.name] ?? (field.value === false ? "" : String(field.value));
          return [field.name, readField(field, text)];
        });
        const data = { type, ...foundry.utils.expandObject(Object.fromEntries(typed)) };
        const twin = modelsOf([draft("Item", data, { parent: actor })], TraitModel)[0]?.twinAmong(actor.items);
        if (twin) throw new Refusal("FF.Refusal.AlreadyHas", { actor: actor.name, name: twin.name });
        return create("Item", [data], { parent: actor });
      },
    },
    opener,
  );
}

async function confirmDeletion(
  name: string,
  text: string[],
  submit: () => Promise<void>,
  opener: Window,
): Promise<void> {
  const view = (): Data => ({ text: [t("FF.Delete.Ask", { name }), ...text] });
  await ask(
    { title: t("FF.Delete.Title", { name }), button: t("FF.Delete.Button"), danger: true, view, submit },
    opener,
  );
}

/** The items that name one of those that are going, and stay. */
function dependentsOf(going: Item[], siblings: Iterable<Item>): Item[] {
  const traits = modelsOf(siblings, TraitModel);
  const isGoing = (model?: ItemModel): boolean => model !== undefined && going.includes(model.parent);
  return modelsOf(siblings, ItemModel)
    .filter((model) => !isGoing(model))
    .filter((model) => Object.values(model.references()).some((reference) => isGoing(referredTo(traits, reference))))
    .map(({ parent }) => parent);
}

export async function deleteItem(item: Item, opener: Window): Promise<void> {
  const [model] = modelsOf([item], ItemModel);
  const below = model?.below() ?? [];
  const going = [item, ...below];
  const dependents = dependentsOf(going, model?.siblings ?? []);
  const text = [...naming("FF.Delete.Below", below), ...naming("FF.Delete.Dependents", dependents)];
  // Someone else may delete some of them while the question is open.
  const present = (): Item[] => going.filter((gone) => gone.actor?.items.has(idOf(gone)));
  await confirmDeletion(item.name, text, () => remove("Item", present()), opener);
}

export async function deleteEffect(effect: ActiveEffect, opener: Window): Promise<void> {
  await confirmDeletion(effect.name, [], () => remove("ActiveEffect", [effect]), opener);
}

/** Makes an effect from a name, a number and a choice, with no data paths in sight. */
export async function addEffect(parent: Actor | Item, opener: Window): Promise<void> {
  const amount: Field = { name: "amount", label: t("FF.Effect.Amount"), type: "number", value: "" };
  const own = isTool(parent) ? { value: OWN_ROLLS, label: t("FF.Effect.OwnRolls", { name: parent.name }) } : undefined;
  const target: Field = {
    name: "target",
    label: t("FF.Effect.Target"),
    type: "select",
    hint: own && t("FF.Effect.ToolHint"),
    value: own?.value ?? EVERY_ROLL,
    choices: [...(own ? [own] : []), ...effectTargets(parent)],
  };
  await ask(
    {
      title: t("FF.Effect.Add"),
      button: t("FF.Add"),
      game: rulesetOf(parent)?.id,
      view: () => ({ fields: [nameField(), amount, target] }),
      submit(values) {
        // "Darkness −20" typed as one says both.
        const both = values.amount?.trim() ? null : /^(.*\S)\s+([+\-−–]\s?\d+%?)$/.exec(values.name?.trim() ?? "");
        const name = readField(nameField(), both?.[1] ?? values.name);
        const value = readWhole(both?.[2] ?? values.amount ?? "", amount.label);
        const chosen = values.target ?? target.value;
        const transfer = chosen !== OWN_ROLLS;
        const changes = [{ key: transfer ? chosen : EVERY_ROLL, type: "add", value }];
        return create("ActiveEffect", [{ name, transfer, img: "icons/svg/aura.svg", system: { changes } }], { parent });
      },
    },
    opener,
  );
}
