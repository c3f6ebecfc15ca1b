import type { Data, Schema } from "../foundry/data.ts";
import { type Attribute, ATTRIBUTES, CATEGORIES, type Category, type Kind, KINDS } from "../rules/fae/index.ts";
import { choicesOf, type Field } from "../table/fields.ts";
import { ItemModel, modelsOf, TraitModel } from "../table/models/item.ts";
import { oneOf, text, whole } from "../table/models/schema.ts";
import { t } from "../table/text.ts";
import { type Gain, gained, ledgerSchema, ownRating } from "./ledger.ts";

export function attributeField(name: string, value: string): Field {
  const choices = [...(value ? [] : [{ value: "", label: t("FF.Choose") }]), ...choicesOf("FF.Fae.Trait", ATTRIBUTES)];
  return { name, label: t("FF.Fae.Primary"), type: "select", value, choices, required: true };
}

export class SkillModel extends TraitModel {
  declare base: number;
  declare gains: Record<string, Gain>;
  declare rating: number;
  /** Blank until someone chooses: a guess would roll a wrong chance in silence. */
  declare attribute: Attribute | "";
  declare category: Category;
  declare kind: Kind;
  declare support: string;

  static override defineSchema(): Schema {
    return {
      ...super.defineSchema(),
      ...ledgerSchema(0),
      attribute: oneOf(ATTRIBUTES, ""),
      category: oneOf(CATEGORIES, "general"),
      kind: oneOf(KINDS, "complex"),
      support: text(),
    };
  }

  override prepareBaseData(): void {
    this.rating = ownRating(this);
  }

  /** Shows the sum, and typing over it adjusts the base. */
  get ratingField(): Field {
    return {
      name: "system.base",
      label: t("FF.Item.Rating"),
      type: "number",
      value: ownRating(this),
      offset: gained(this),
    };
  }

  get placingFields(): Field[] {
    const choices = choicesOf("FF.Fae.Category", CATEGORIES);
    return [
      attributeField("system.attribute", this.attribute),
      { name: "system.category", label: t("FF.Item.Category"), type: "select", value: this.category, choices },
    ];
  }

  override fields(): Field[] {
    const others = modelsOf(this.siblings, SkillModel).filter((skill) => skill !== this);
    return [
      this.ratingField,
      ...this.placingFields,
      {
        name: "system.kind",
        label: t("FF.Fae.TestKind"),
        type: "select",
        value: this.kind,
        choices: choicesOf("FF.Kind", KINDS),
      },
      this.reference("system.support", t("FF.Fae.Support"), this.support, others),
      ...super.fields(),
    ];
  }

  override references(): Record<string, string> {
    return { support: this.support };
  }

  /** A copy keeps the rating, and not the history of how someone else earned it. */
  override copyFor(): Data {
    return this.copyWith({ base: ownRating(this), gains: {} });
  }
}

export class WeaponModel extends ItemModel {
  declare skill: string;
  declare damage: number;

  static override defineSchema(): Schema {
    return { ...super.defineSchema(), skill: text(), damage: whole(0, { min: 0 }) };
  }

  get damageField(): Field {
    return { name: "system.damage", label: t("FF.Fae.Damage"), type: "number", value: this.damage, min: 0 };
  }

  override references(): Record<string, string> {
    return { skill: this.skill };
  }

  override fields(): Field[] {
    return [this.skillField(this.skill, modelsOf(this.siblings, SkillModel)), this.damageField];
  }
}
