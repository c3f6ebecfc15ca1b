import { keyFor } from "../keys.ts";
import { Refusal } from "../refusal.ts";
import type { Ruleset } from "../ruleset.ts";
import { rulesetOf } from "../rulesets.ts";
import { fold } from "../text.ts";
import type { Trait } from "./order.ts";
import { traitsOf, withoutTools } from "./traits.ts";

/** What a trait answers to, folded: its name, and any key. */
export function callsOf({ name, key }: Trait): string[] {
  return key ? [fold(name), key.toLowerCase()] : [fold(name)];
}

export function isCalled(text: string): (trait: Trait) => boolean {
  const wanted = fold(text);
  return (trait) => callsOf(trait).includes(wanted);
}

/** Finds a trait by its present name in any letter case, then by its key. A skill comes before a weapon of its name. */
export function findTrait(traits: Trait[], text: string): Trait | undefined {
  const matches = traits.filter(isCalled(text));
  const named = matches.filter(({ name }) => fold(name) === fold(text));
  const proper = withoutTools(named);
  if (proper.length < 2) return proper[0] ?? named[0] ?? matches[0];
  const exact = proper.find(({ key }) => key === text);
  if (exact) return exact;
  throw new Refusal("FF.Refusal.Ambiguous", { name: text, keys: proper.map(({ key }) => key).join(", ") });
}

/** A trait as the world knows it: from its items, or else from its actors, as long as they agree on its basis. */
export function knownTrait(ruleset: Ruleset, text: string, actors: Iterable<Actor> = []): Trait | undefined {
  const among = (items: Iterable<Item>): Trait[] => withoutTools(traitsOf(ruleset, items)).filter(isCalled(text));
  const held = (holders: Iterable<Actor>): Trait[] =>
    [...holders].flatMap((actor) => (rulesetOf(actor) === ruleset ? among(actor.items) : []));

  for (const search of [() => among(game.items), () => held(actors), () => held(game.actors)]) {
    const found = search();
    const named = found.filter(({ name }) => fold(name) === fold(text));
    const [first, ...others] = named.length ? named : found;
    if (first) return others.every(({ basis }) => fold(basis.join()) === fold(first.basis.join())) ? first : undefined;
  }
  return undefined;
}

export function untrained(name: string, basis: string[]): Trait {
  return { id: "", key: keyFor(name), name, basis };
}

/** The actor's trait of that name, or else an untrained roll on the basis that is given or that the world knows. */
export function traitFor(ruleset: Ruleset, actor: Actor, text: string, basis?: string[]): Trait {
  const traits = traitsOf(ruleset, actor.items);
  const own = findTrait(basis ? withoutTools(traits) : traits, text);
  if (own) return own;
  const known = basis?.length ? { name: text, basis } : knownTrait(ruleset, text);
  if (known?.basis.length) return untrained(known.name, known.basis);
  throw new Refusal("FF.Refusal.NoTrait", { actor: actor.name, name: text });
}

/** The skill that a weapon or ability names, which its holder may have to roll untrained. */
export function skillOf(ruleset: Ruleset, actor: Actor, tool: Trait, reference: string): Trait {
  if (!reference) throw new Refusal("FF.Refusal.NoSkillNamed", { name: tool.name });
  const traits = withoutTools(ruleset.traits(actor.items));
  const own =
    traits.find(({ key }) => key === reference) ?? traits.find(({ name }) => keyFor(name) === keyFor(reference));
  return own ?? traitFor(ruleset, actor, reference, []);
}

export function traitWithId(ruleset: Ruleset, actor: Actor, { id, name }: Pick<Trait, "id" | "name">): Trait {
  const trait = traitsOf(ruleset, actor.items).find((candidate) => candidate.id === id);
  if (!trait) throw new Refusal("FF.Refusal.TraitGone", { actor: actor.name, name });
  return trait;
}
