import type { Ruleset } from "../ruleset.ts";
import type { Trait } from "./order.ts";

export function traitsOf(ruleset: Ruleset, items: Iterable<Item>): Trait[] {
  return [...ruleset.builtins(), ...ruleset.traits(items)];
}

export function withoutTools(traits: Trait[]): Trait[] {
  return traits.filter(({ role }) => role !== "tool");
}

/** How a trait is named across actors and languages. */
export function referenceTo({ id, key, name }: Pick<Trait, "id" | "key" | "name">): string {
  return id && id === key ? key : name;
}

/** A referenced trait's name in the viewer's language. */
export function nameOf(ruleset: Ruleset, reference: string): string {
  return ruleset.builtins().find(({ key }) => key === reference)?.name ?? reference;
}
