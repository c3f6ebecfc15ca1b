import type { Schema } from "../../foundry/data.ts";
import { choicesOf, type Field } from "../fields.ts";
import { t } from "../text.ts";
import { ItemModel } from "./item.ts";
import { flag, oneOf, whole } from "./schema.ts";

export class GearModel extends ItemModel {
  declare quantity: number;
  declare equipped: boolean;

  static override defineSchema(): Schema {
    return { ...super.defineSchema(), quantity: whole(1, { min: 0 }), equipped: flag() };
  }

  override fields(): Field[] {
    return [
      { name: "system.quantity", label: t("FF.Item.Quantity"), type: "number", value: this.quantity, min: 0 },
      { name: "system.equipped", label: t("FF.Item.Equipped"), type: "checkbox", value: this.equipped },
    ];
  }
}

const FEATURE_KINDS = ["trait", "advantage", "disadvantage"];

/** The item type `trait`: a Trait, Advantage or Disadvantage, which is described and not rolled. */
export class FeatureModel extends ItemModel {
  declare kind: string;

  static override defineSchema(): Schema {
    return { ...super.defineSchema(), kind: oneOf(FEATURE_KINDS, "trait") };
  }

  override fields(): Field[] {
    const choices = choicesOf("FF.Feature", FEATURE_KINDS);
    return [{ name: "system.kind", label: t("FF.Item.Kind"), type: "select", value: this.kind, choices }];
  }
}
