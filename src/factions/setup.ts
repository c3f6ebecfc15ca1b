import { type Data, stored } from "../foundry/data.ts";
import { NORMAL_RANGES } from "../rules/factions/index.ts";
import { DOTS_LIMIT } from "../rules/limits.ts";
import { ownBonuses, readEffects } from "../table/effects.ts";
import { readOptional, readWhole } from "../table/numbers.ts";
import { Refusal } from "../table/refusal.ts";
import { type Modifier, type Order, setupOf, type Trait } from "../table/roll/order.ts";
import { skillOf, traitWithId } from "../table/roll/find.ts";
import { t } from "../table/text.ts";
import { AbilityModel, type TreeModel } from "./items.ts";
import type { FactionsSetup } from "./record.ts";
import { rulesInForce } from "./settings.ts";
import { inputsOf } from "./subjects.ts";
import { namesOf, orphanIn, placeOf, Tree } from "./tree.ts";

function abilityOf({ actor, trait }: Order): AbilityModel | undefined {
  const system: unknown = actor?.items.get(trait.id)?.system;
  return system instanceof AbilityModel ? system : undefined;
}

function useOf({ parent, level, cost, range, duration, resistance, selfOnly }: AbilityModel): FactionsSetup["ability"] {
  return { name: parent.name, level, cost, range, duration, resistance, selfOnly };
}

/** As much of an untrained trait's basis as the actor has: its Talent, or else its Attribute alone. */
function nearestBranch(tree: Tree, { basis }: Trait): TreeModel[] | undefined {
  const branches = tree.models.filter(({ level }) => level !== "skill").map((model) => tree.branch(model));
  const paths = basis.map((_, start) => placeOf(basis.slice(start).reverse()));
  return paths.map((path) => branches.find((branch) => placeOf(namesOf(branch)) === path)).find(Boolean);
}

function branchFor(actor: Actor, trait: Trait): TreeModel[] {
  if (!trait.name) throw new Refusal("FF.Refusal.ChooseTrait");
  const tree = new Tree(actor.items);
  const own = tree.models.find(({ parent }) => parent.id === trait.id);
  const branch = own ? tree.branch(own) : (nearestBranch(tree, trait) ?? []);
  const orphan = orphanIn(branch);
  if (orphan) throw new Refusal("FF.Refusal.Orphan", { name: trait.name, orphan: orphan.parent.name });
  return branch;
}

/** Everyone has some of each Attribute, so one that the sheet lacks counts as its starting rating. */
function lackedAttribute({ basis }: Trait): Modifier {
  return { label: t("FF.Item.Missing", { name: basis.at(-1) ?? "" }), value: NORMAL_RANGES.attribute[0] };
}

function setUpBare(order: Order): FactionsSetup {
  const base = [{ label: "", value: readWhole(order.choices.base, t("FF.Factions.Base")) }];
  const dots = readOptional(order.choices.dots, t("FF.Factions.Dots"), { min: 0, max: DOTS_LIMIT });
  return { ...setupOf(order, order.trait), base, dots, bonuses: [], ability: null, counter: 0, rules: rulesInForce() };
}

export function setUp(order: Order): FactionsSetup {
  const { ruleset, actor } = order;
  if (!actor) return setUpBare(order);
  const present = order.trait.id ? traitWithId(ruleset, actor, order.trait) : order.trait;
  const ability = abilityOf(order);
  const trait = ability ? skillOf(ruleset, actor, present, ability.skill) : present;
  const { base, dots, bonuses } = inputsOf(branchFor(actor, trait), readEffects(actor.appliedEffects), trait.key);
  const setup = {
    ...setupOf(order, trait),
    base: base.length ? base : [lackedAttribute(trait)],
    dots,
    bonuses: ability ? [...ownBonuses(ability.parent), ...bonuses] : bonuses,
    difficulty: order.difficulty ?? ability?.difficulty ?? null,
    ability: ability ? useOf(ability) : null,
    counter: readOptional(order.choices.counter, t("FF.Factions.Counter"), { min: 0 }),
    rules: rulesInForce(),
  };
  // Refuses now, before any die is seen, if there is too little Focus.
  cost(actor, setup);
  return setup;
}

export function cost(actor: Actor, { ability }: FactionsSetup): Data | undefined {
  if (!ability?.cost) return undefined;
  const focus = Number(stored(actor, "system.focus.value"));
  if (focus < ability.cost)
    throw new Refusal("FF.Refusal.NoFocus", { actor: actor.name, name: ability.name, cost: ability.cost, focus });
  return { "system.focus.value": focus - ability.cost };
}
