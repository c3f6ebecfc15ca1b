import { type Data, Model, type ModelClass, type Schema } from "../../foundry/data.ts";
import type { Choice, Field } from "../fields.ts";
import { keyFor } from "../keys.ts";
import { fold, t } from "../text.ts";
import { flag, html, text } from "./schema.ts";

export function modelsOf<M extends object>(items: Iterable<Item>, model: ModelClass<M>): M[] {
  const isModel = (system: unknown): system is M =>
    Object.prototype.isPrototypeOf.call(model.prototype, Object(system));
  return [...items].map((item): unknown => item.system).filter(isModel);
}

export function byName<M extends ItemModel>(models: M[]): M[] {
  const collator = new Intl.Collator(game.i18n.lang, { numeric: true });
  return models.toSorted((a, b) => collator.compare(a.parent.name, b.parent.name));
}

/** The trait that an item refers to: by key, or by name where the key was made elsewhere. */
export function referredTo<M extends TraitModel>(traits: M[], reference: string): M | undefined {
  if (!reference) return undefined;
  const wanted = keyFor(reference);
  return traits.find(({ key }) => key === reference) ?? traits.find(({ parent }) => keyFor(parent.name) === wanted);
}

export class ItemModel extends Model<Item> {
  declare description: string;

  static override defineSchema(): Schema {
    return { description: html() };
  }

  /** The items that this one can refer to. */
  get siblings(): Iterable<Item> {
    return this.parent.actor?.items ?? game.items;
  }

  /** The controls of its sheet, and of the dialog that adds it. */
  fields(): Field[] {
    return [];
  }

  /** The items that hang below this one, and are deleted with it. */
  below(): Item[] {
    return [];
  }

  /** The traits that it names and can outlive, by the field that names each. */
  references(): Record<string, string> {
    return {};
  }

  /** The data for a copy of this item on an actor. `_fallback` places one that finds no place of its own there. */
  copyFor(_actor: Actor, _fallback?: Data): Data {
    return this.copyWith({});
  }

  copyWith(system: Data): Data {
    return { ...this.parent.toObject(), _id: null, folder: null, system: { ...this.toObject(), ...system } };
  }

  /** The skill that it is used with. Outside an actor there may be no list to choose from, so it is typed. */
  protected skillField(value: string, skills: TraitModel[]): Field {
    const [name, label] = ["system.skill", t("FF.Item.Skill")];
    if (this.parent.actor) return this.reference(name, label, value, skills);
    return { name, label, value, type: "text", suggestions: skills.map(({ parent }) => parent.name) };
  }

  /** A select among traits by key, which keeps showing a choice that has gone. */
  protected reference(name: string, label: string, value: string, traits: TraitModel[]): Field {
    const choices: Choice[] = byName(traits).map((trait) => ({ value: trait.key, label: trait.fullName }));
    if (value && !traits.some(({ key }) => key === value)) {
      choices.unshift({
        value,
        label: referredTo(traits, value)?.parent.name ?? t("FF.Item.Missing", { name: value }),
      });
    }
    return { name, label, value, type: "select", choices: [{ value: "", label: t("FF.None") }, ...choices] };
  }
}

/** An item that is rolled, and that others refer to by key. */
export class TraitModel extends ItemModel {
  declare key: string;
  /** In the world's list, which new characters start with. */
  declare starting: boolean;

  static override defineSchema(): Schema {
    return { ...super.defineSchema(), key: text(), starting: flag() };
  }

  /** A name that tells it from others of the same name. */
  get fullName(): string {
    return this.parent.name;
  }

  /** The same trait among other items: one of its type and name. */
  twinAmong(items: Iterable<Item>): Item | undefined {
    return [...items].find(({ type, name }) => type === this.parent.type && fold(name) === fold(this.parent.name));
  }

  override fields(): Field[] {
    if (this.parent.actor) return [];
    return [{ name: "system.starting", label: t("FF.Item.Starting"), type: "checkbox", value: this.starting }];
  }
}
