import { stored } from "../foundry/data.ts";
import { ATTRIBUTES } from "../rules/fae/index.ts";
import { type Block, readBlock, readSkills, type Skill } from "../rules/fae/read.ts";
import { writeBlock } from "../rules/fae/write.ts";
import type { Field } from "../table/fields.ts";
import { byName, modelsOf } from "../table/models/item.ts";
import { storedTrack, withoutRepeats } from "../table/paste/copying.ts";
import type { Paster } from "../table/paste/paster.ts";
import type { Plan } from "../table/paste/plan.ts";
import { fold, t } from "../table/text.ts";
import { faeActorOf } from "./actor.ts";
import { attributeField, SkillModel } from "./items.ts";
import { ownRating } from "./ledger.ts";
import { attributeNamed, builtinName, REACTION } from "./traits.ts";

const WORDS = { attribute: "FF.Fae.Trait", category: "FF.Fae.Category", kind: "FF.Kind" };

function indexByName(items: Iterable<Item>): Map<string, SkillModel> {
  return new Map(
    modelsOf(items, SkillModel)
      .toReversed()
      .map((skill) => [fold(skill.parent.name), skill]),
  );
}

/** Plans a list of skills. What the text leaves out comes from the sheet, then the world, then the user. */
class SkillPlanner {
  readonly #plan: Plan;
  readonly #own: Map<string, SkillModel>;
  readonly #world = indexByName(game.items);
  /** Every skill's key is settled first, since one can name a supporting skill further down. */
  readonly #keys: Map<string, string>;

  constructor(plan: Plan, skills: Skill[]) {
    this.#plan = plan;
    this.#own = indexByName(plan.items);
    this.#keys = new Map(skills.map(({ name }) => [fold(name), this.#own.get(fold(name))?.key ?? plan.newKey(name)]));
  }

  plan(skill: Skill): void {
    const name = fold(skill.name);
    const [own, listed] = [this.#own.get(name), this.#world.get(name)];
    const known = skill.attribute ?? attributeNamed(own?.attribute) ?? attributeNamed(listed?.attribute);
    const field = `attribute-${name}`;
    const attribute = known ?? attributeNamed(this.#plan.answers[field]);
    const label = t("FF.Item.FieldOf", { field: t("FF.Fae.Primary"), name: skill.name });
    const question = known ? undefined : { ...attributeField(field, ""), label, value: attribute ?? "" };
    if (own) this.#change(own, { ...skill, attribute }, question);
    else this.#add({ ...skill, attribute }, listed, question);
  }

  #keyOf(name: string): string {
    return this.#keys.get(fold(name)) ?? (this.#own.get(fold(name)) ?? this.#world.get(fold(name)))?.key ?? name;
  }

  #add(
    { name, rating, rated, attribute, category, kind, support }: Skill,
    listed?: SkillModel,
    question?: Field,
  ): void {
    const base = rated || !listed ? rating : ownRating(listed);
    const given = Object.entries({ attribute, category, kind, support: support && this.#keyOf(support) }).filter(
      ([, value]) => value,
    );
    const detail = [base, attribute && !question && builtinName(attribute)]
      .filter((part) => part === 0 || part)
      .join(", ");
    const system = { ...listed?.toObject(), ...Object.fromEntries(given), key: this.#keyOf(name), base, gains: {} };
    this.#plan.add({ name, detail, question }, { ...listed?.copyFor(), name, type: "faeSkill" }, system);
  }

  #change(own: SkillModel, skill: Skill, question?: Field): void {
    const { parent } = own;
    if (skill.rated) this.#plan.rate(parent, "system.base", ownRating(own), skill.rating);
    for (const field of ["attribute", "category", "kind"] as const) {
      const value = skill[field] ?? own[field];
      const word = (key: string): string => t(key ? `${WORDS[field]}.${key}` : "FF.None");
      const difference = { path: `system.${field}`, value, from: word(own[field]), to: word(value) };
      this.#plan.change(parent, parent.name, difference, field === "attribute" ? question : undefined);
    }
    if (skill.support) {
      const [from, to] = [own.support || t("FF.None"), skill.support];
      this.#plan.change(parent, parent.name, { path: "system.support", value: this.#keyOf(to), from, to });
    }
    this.#plan.list(own);
  }
}

function planStats(plan: Plan, actor: Actor, block: Block): void {
  const { attributes } = faeActorOf(actor);
  for (const key of ATTRIBUTES) {
    plan.number(
      actor,
      builtinName(key),
      `system.attributes.${key}.base`,
      ownRating(attributes[key]),
      block.attributes[key],
    );
  }
  plan.number(
    actor,
    builtinName(REACTION),
    "system.reaction",
    Number(stored(actor, "system.reaction")),
    block.reaction,
  );
  plan.track("wounds", block.wounds);
  plan.track("fatigue", block.fatigue);
}

export const paster: Paster = {
  read(text, listOnly) {
    const block: ReturnType<typeof readBlock> = listOnly ? { attributes: {}, ...readSkills(text) } : readBlock(text);
    const stats = [...Object.values(block.attributes), block.reaction, block.wounds, block.fatigue];
    return {
      ...block,
      isWhole: stats.some((stat) => stat !== undefined),
      plan(plan) {
        if (plan.actor) planStats(plan, plan.actor, block);
        const planner = new SkillPlanner(plan, block.skills);
        for (const skill of block.skills) planner.plan(skill);
      },
    };
  },

  copy(actor) {
    const { attributes } = faeActorOf(actor);
    const all = byName(modelsOf(actor.items, SkillModel));
    const { kept, leftOut } = withoutRepeats(all, ({ parent }) => parent.name);
    const names = new Map([...modelsOf(game.items, SkillModel), ...all].map(({ key, parent }) => [key, parent.name]));
    const skills = kept.map((skill) => ({
      name: skill.parent.name,
      rating: ownRating(skill),
      attribute: attributeNamed(skill.attribute),
      category: skill.category,
      kind: skill.kind,
      support: names.get(skill.support) ?? skill.support,
    }));
    const text = writeBlock({
      name: actor.name,
      attributes: Object.fromEntries(ATTRIBUTES.map((key) => [key, ownRating(attributes[key])])),
      reaction: Number(stored(actor, "system.reaction")),
      wounds: storedTrack(actor, "wounds"),
      fatigue: storedTrack(actor, "fatigue"),
      skills,
    });
    return { text, leftOut };
  },
};
