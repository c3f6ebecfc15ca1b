import type { Data, ModelClass, Schema } from "../foundry/data.ts";
import { DOTS_LIMIT } from "../rules/limits.ts";
import type { Field } from "../table/fields.ts";
import { ItemModel, modelsOf, TraitModel } from "../table/models/item.ts";
import { flag, text, whole } from "../table/models/schema.ts";
import { fold, t } from "../table/text.ts";

export type Level = "attribute" | "talent" | "skill";

/** An Attribute, Talent or Skill. */
export abstract class TreeModel extends TraitModel {
  abstract get level(): Level;
  /** Its rating or dots. */
  abstract get value(): number;
  /** Its parent's field, key and kind. An Attribute has none. */
  abstract get link(): { field: Level; key: string; model: ModelClass<TreeModel> } | undefined;

  get valueField(): Field {
    return { name: "system.rating", label: t("FF.Item.Rating"), type: "number", value: this.value };
  }

  get above(): TreeModel | undefined {
    const { link } = this;
    return link && modelsOf(this.siblings, link.model).find(({ key }) => key === link.key);
  }

  override get fullName(): string {
    const { above, parent } = this;
    return above ? `${above.fullName} › ${parent.name}` : parent.name;
  }

  get placingFields(): Field[] {
    const { link } = this;
    if (!link) return [];
    const label = t(`FF.Factions.Level.${link.field}`);
    return [
      {
        ...this.reference(`system.${link.field}`, label, link.key, modelsOf(this.siblings, link.model)),
        required: true,
      },
    ];
  }

  override fields(): Field[] {
    return [this.valueField, ...this.placingFields, ...super.fields()];
  }

  override below(): Item[] {
    const children = modelsOf(this.siblings, TreeModel).filter(
      ({ link }) => link?.field === this.level && link.key === this.key,
    );
    return children.flatMap((child) => [child.parent, ...child.below()]);
  }

  /** Two branches can each have a trait of one name, so a twin has the same ancestors too. */
  override twinAmong(items: Iterable<Item>): Item | undefined {
    const namesakes = modelsOf(items, TreeModel).filter(
      ({ level, parent }) => level === this.level && fold(parent.name) === fold(this.parent.name),
    );
    return namesakes.find(({ fullName }) => !this.above || fold(fullName) === fold(this.fullName))?.parent;
  }

  /** Keys differ between actors, so the parent is found by name. A key that means something else there is dropped. */
  override copyFor(actor: Actor, fallback: Data = {}): Data {
    const { link, above } = this;
    if (!link) return this.copyWith({});
    const traits = modelsOf(actor.items, TreeModel);
    const twin = above?.twinAmong(actor.items);
    const holder = traits.find(({ key }) => key === link.key);
    const parent = above ? traits.find(({ parent }) => parent === twin) : holder;
    return this.copyWith({ [link.field]: parent?.key ?? fallback[link.field] ?? (holder ? "" : link.key) });
  }
}

export class AttributeModel extends TreeModel {
  declare rating: number;

  static override defineSchema(): Schema {
    return { ...super.defineSchema(), rating: whole(1) };
  }

  override get level(): Level {
    return "attribute";
  }

  override get value(): number {
    return this.rating;
  }

  override get link(): undefined {
    return undefined;
  }
}

export class TalentModel extends TreeModel {
  declare rating: number;
  declare attribute: string;

  static override defineSchema(): Schema {
    return { ...super.defineSchema(), rating: whole(0), attribute: text() };
  }

  override get level(): Level {
    return "talent";
  }

  override get value(): number {
    return this.rating;
  }

  override get link(): TreeModel["link"] {
    return { field: "attribute", key: this.attribute, model: AttributeModel };
  }
}

export class SkillModel extends TreeModel {
  declare dots: number;
  declare talent: string;

  static override defineSchema(): Schema {
    return { ...super.defineSchema(), dots: whole(0, { min: 0, max: DOTS_LIMIT }), talent: text() };
  }

  override get level(): Level {
    return "skill";
  }

  override get value(): number {
    return this.dots;
  }

  override get valueField(): Field {
    return {
      name: "system.dots",
      label: t("FF.Factions.Dots"),
      type: "number",
      value: this.dots,
      min: 0,
      max: DOTS_LIMIT,
    };
  }

  override get link(): TreeModel["link"] {
    return { field: "talent", key: this.talent, model: TalentModel };
  }
}

/** A Special Ability. Its Effect is its description. */
export class AbilityModel extends ItemModel {
  declare skill: string;
  declare level: number;
  declare cost: number;
  declare difficulty: number;
  declare range: string;
  declare duration: string;
  declare resistance: string;
  declare selfOnly: boolean;

  static override defineSchema(): Schema {
    return {
      ...super.defineSchema(),
      skill: text(),
      level: whole(1, { min: 0 }),
      cost: whole(1, { min: 0 }),
      difficulty: whole(10),
      range: text(),
      duration: text(),
      resistance: text(),
      selfOnly: flag(),
    };
  }

  override references(): Record<string, string> {
    return { skill: this.skill };
  }

  override fields(): Field[] {
    const traits = modelsOf(this.siblings, TreeModel);
    const field = (
      key: "level" | "cost" | "difficulty" | "range" | "duration" | "resistance" | "selfOnly",
      type: Field["type"],
    ): Field => ({
      name: `system.${key}`,
      label: t(`FF.Factions.Ability.${key}`),
      value: this[key],
      type,
    });
    return [
      this.skillField(this.skill, traits),
      { ...field("level", "number"), min: 0 },
      { ...field("cost", "number"), min: 0 },
      field("difficulty", "number"),
      field("range", "text"),
      field("duration", "text"),
      { ...field("resistance", "text"), suggestions: traits.map(({ parent }) => parent.name) },
      field("selfOnly", "checkbox"),
    ];
  }
}
