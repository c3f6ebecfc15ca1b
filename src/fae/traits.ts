import type { Data } from "../foundry/data.ts";
import { idOf } from "../foundry/documents.ts";
import { type Attribute, ATTRIBUTES } from "../rules/fae/index.ts";
import { attributePath, traitPath } from "../table/effects.ts";
import type { Choice } from "../table/fields.ts";
import { byName, modelsOf } from "../table/models/item.ts";
import type { Trait } from "../table/roll/order.ts";
import { isCharacter } from "../table/rulesets.ts";
import { t } from "../table/text.ts";
import { SkillModel, WeaponModel } from "./items.ts";

export const REACTION = "reaction";

export function builtinName(key: string): string {
  return t(`FF.Fae.Trait.${key}`);
}

export function attributeNamed(key: string | undefined): Attribute | undefined {
  return ATTRIBUTES.find((attribute) => attribute === key);
}

export function builtins(): Trait[] {
  const trait = (key: string): Trait => ({ id: key, key, name: builtinName(key), basis: [] });
  return [...ATTRIBUTES.map((key): Trait => ({ ...trait(key), role: "branch" })), trait(REACTION)];
}

export function traitOf({ parent, key, attribute }: SkillModel): Trait {
  return { id: idOf(parent), key, name: parent.name, basis: attribute ? [attribute] : [] };
}

export function traits(items: Iterable<Item>): Trait[] {
  const weapons = modelsOf(items, WeaponModel).map(({ parent }): Trait => ({
    id: idOf(parent),
    key: "",
    name: parent.name,
    basis: [],
    role: "tool",
  }));
  return [...modelsOf(items, SkillModel).map(traitOf), ...weapons];
}

export function startingItems(actor: Actor): Data[] {
  const listed = isCharacter(actor) ? modelsOf(game.items, SkillModel).filter(({ starting }) => starting) : [];
  return listed.map((skill) => skill.copyFor());
}

export function effectTargets(items: Iterable<Item>): Choice[] {
  return [
    ...ATTRIBUTES.map((key) => ({ value: attributePath(key), label: builtinName(key) })),
    { value: `system.${REACTION}`, label: builtinName(REACTION) },
    ...byName(modelsOf(items, SkillModel)).map(({ key, parent }) => ({ value: traitPath(key), label: parent.name })),
  ];
}
