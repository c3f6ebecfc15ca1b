import { type Kind, KINDS } from "../rules/fae/index.ts";
import { modelsOf, referredTo } from "../table/models/item.ts";
import { readWhole } from "../table/numbers.ts";
import { Refusal } from "../table/refusal.ts";
import { type Order, setupOf, type Trait } from "../table/roll/order.ts";
import { findTrait, knownTrait, skillOf, traitWithId, untrained } from "../table/roll/find.ts";
import { traitsOf, withoutTools } from "../table/roll/traits.ts";
import { isCharacter } from "../table/rulesets.ts";
import { t } from "../table/text.ts";
import { SkillModel, WeaponModel } from "./items.ts";
import type { FaeSetup } from "./record.ts";
import { gainRuleInForce, rulesInForce } from "./settings.ts";
import { plainScore, Subjects } from "./subjects.ts";
import { traitOf } from "./traits.ts";

function weaponOf({ actor, trait }: Order): WeaponModel | undefined {
  const system: unknown = actor?.items.get(trait.id)?.system;
  return system instanceof WeaponModel ? system : undefined;
}

/** The trait that is really tested: a weapon's skill, or the one that was named in the untrained dialog. */
function testedTrait(order: Order, actor: Actor): Trait {
  const { ruleset, trait, choices } = order;
  const weapon = weaponOf(order);
  if (weapon) return skillOf(ruleset, actor, trait, weapon.skill);
  if (trait.id) return traitWithId(ruleset, actor, trait);
  if (trait.name) return trait;
  if (order.replyTo) throw new Refusal("FF.Refusal.ChooseTrait");
  const name = choices.name?.trim() ?? "";
  const own = name ? findTrait(withoutTools(traitsOf(ruleset, actor.items)), name) : undefined;
  if (own) return own;
  // The world's spelling, since a gain would put this name on the sheet.
  const known = name ? knownTrait(ruleset, name) : undefined;
  return untrained(known?.name ?? name, choices.attribute ? [choices.attribute] : (known?.basis ?? []));
}

function kindOf({ choices, isContest }: Order, usual: Kind): Kind {
  return isContest ? "complex" : (KINDS.find((kind) => kind === choices.kind) ?? usual);
}

/** A supporting skill that the actor lacks is tested untrained, if the world knows its Attribute. */
function supportFor(
  order: Order,
  actor: Actor,
  subjects: Subjects,
  reference: string,
): Pick<FaeSetup, "support" | "missingSupport"> {
  const own = referredTo(modelsOf(actor.items, SkillModel), reference);
  const listed = own ? undefined : referredTo(modelsOf(game.items, SkillModel), reference);
  const trait = own ? traitOf(own) : listed && untrained(listed.parent.name, traitOf(listed).basis);
  if (!trait) return { support: null, missingSupport: reference };
  const quick = Boolean(order.choices.quick);
  if (quick && !subjects.condition.rules.quickTest) throw new Refusal("FF.Refusal.NoQuickTest");
  return { support: { trait, subject: subjects.of(trait), quick }, missingSupport: "" };
}

/** A test on a number alone, which is the whole chance. */
function setUpBare(order: Order): FaeSetup {
  const score = plainScore(readWhole(order.choices.chance, t("FF.Fae.Chance")));
  const unset = { value: 0, max: 0 };
  return {
    ...setupOf(order, order.trait),
    ...{ luck: plainScore(0), wounds: unset, fatigue: unset, rules: rulesInForce() },
    ...{ support: null, missingSupport: "", weapon: null, improves: false },
    subject: { type: "number", attribute: "", score, primary: null, bonuses: [] },
    kind: kindOf(order, "complex"),
    gainRule: gainRuleInForce(),
  };
}

export function setUp(order: Order): FaeSetup {
  const { actor } = order;
  if (!actor) return setUpBare(order);
  const subjects = new Subjects(actor);
  const trait = testedTrait(order, actor);
  const [skill, weapon] = [subjects.skill(trait), weaponOf(order)];
  return {
    ...setupOf(order, trait),
    ...subjects.condition,
    ...supportFor(order, actor, subjects, order.choices.support ?? skill?.support ?? ""),
    subject: subjects.of(trait, weapon?.parent),
    weapon: weapon ? { name: weapon.parent.name, damage: weapon.damage } : null,
    kind: kindOf(order, weapon ? "complex" : (skill?.kind ?? "complex")),
    gainRule: gainRuleInForce(),
    improves: isCharacter(actor),
  };
}

/** A Quick Test must be chosen before any die is seen. */
export function needsChoice({ support, rules }: FaeSetup): boolean {
  return support?.quick === false && rules.quickTest;
}
