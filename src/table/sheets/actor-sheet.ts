import { type Data, stored } from "../../foundry/data.ts";
import { idOf } from "../../foundry/documents.ts";
import { openSheet } from "../../foundry/windows.ts";
import { addItem, deleteItem } from "../dialogs/items.ts";
import { closest, isControl, isElement } from "../dom.ts";
import type { Field } from "../fields.ts";
import { TRAIT_DRAG } from "../hotbar.ts";
import { FeatureModel, GearModel } from "../models/belongings.ts";
import { type ItemModel, modelsOf } from "../models/item.ts";
import { newOrder, NO_TRAIT } from "../roll/order.ts";
import { roll } from "../roll/pipeline.ts";
import { traitWithId } from "../roll/find.ts";
import { isCharacter, rulesetOf } from "../rulesets.ts";
import { fold, t } from "../text.ts";
import { listenToDots } from "./dots.ts";
import { dropFolder, dropItem } from "./drops.ts";
import { type Actions, Sheet } from "./sheet.ts";

/** A list this long gets a filter box. */
const LONG_LIST = 12;

/** Lets "fee" find "Fée". */
const searchable = (text: string): string =>
  fold(text)
    .normalize("NFD")
    .replace(/[\u0300-\u036f]/g, "");

/** A field of an item's own sheet, as a control in its row on the actor's. */
export function rowField({ parent }: ItemModel, field: Field): Field {
  const label = t("FF.Item.FieldOf", { field: field.label, name: parent.name });
  return { ...field, name: `items.${idOf(parent)}.${field.name}`, label };
}

export abstract class ActorSheet extends Sheet<Actor> {
  protected override readonly textPath = "system.notes";
  #isEditing = false;
  #filter = "";

  /** The game's own part of the sheet. `listed` is the length of the list that the filter narrows. */
  protected abstract body(): Data & { listed: number };

  protected get isEditing(): boolean {
    return this.#isEditing && this.window.isEditable;
  }

  protected passesFilter(name: string): boolean {
    return !this.#filter || searchable(name).includes(searchable(this.#filter));
  }

  /** What every item's row has: its name, and while editing some fields of its own sheet. */
  protected row(model: ItemModel, editable: () => Field[] = () => []): Data {
    const { parent } = model;
    const row = { id: parent.id, name: parent.name };
    if (!this.isEditing) return row;
    const name = rowField(model, {
      name: "name",
      label: t("FF.Item.Name"),
      type: "text",
      value: parent.name,
      required: true,
    });
    return { ...row, nameField: name, editFields: editable().map((field) => rowField(model, field)) };
  }

  /** A track's two inputs, which show what is stored and never what effects make of it. */
  protected track(path: string): Data {
    const input = (part: string, key: string): Field => {
      const name = `system.${path}.${part}`;
      return {
        name,
        label: t(`FF.Track.${path}.${key}`),
        type: "number",
        value: Number(stored(this.document, name)),
        min: 0,
      };
    };
    const [value, max] = [input("value", "Value"), input("max", "Max")];
    const fill = max.value ? Math.min(Number(value.value) / Number(max.value), 1) : 0;
    return { path, label: t(`FF.Track.${path}.Name`), value, max, fill };
  }

  protected override contents(): Data {
    const { document: actor } = this;
    const body = this.body();
    const gear = modelsOf(actor.items, GearModel).map((model) => {
      const [quantity, equipped] = model.fields().map((field) => rowField(model, field));
      return { ...this.row(model), quantity, equipped };
    });
    const features = modelsOf(actor.items, FeatureModel).map((model) => ({
      ...this.row(model),
      kind: t(`FF.Feature.${model.kind}`),
    }));
    const filter = { shown: body.listed >= LONG_LIST || this.#filter !== "", text: this.#filter };
    const partial = `ff/${rulesetOf(actor)?.id ?? ""}/sheet`;
    return { ...body, partial, gear, features, filter, editing: this.isEditing, compact: !isCharacter(actor) };
  }

  override listen(): void {
    super.listen();
    listenToDots(this);
    this.window.element.addEventListener("input", ({ target }) => {
      if (!isControl(target) || target.name !== "filter") return;
      this.#filter = target.value;
      void this.window.render();
    });
  }

  /** A built-in trait is no item, so Foundry has no data to drag for it. */
  dragBuiltin(event: DragEvent): boolean {
    const { itemId, trait } = closest(event, ".draggable")?.dataset ?? {};
    if (itemId || !trait) return false;
    event.dataTransfer?.setData("text/plain", JSON.stringify({ type: TRAIT_DRAG, actor: this.document.uuid, trait }));
    return true;
  }

  drop(event: DragEvent, item: Item): Promise<Item | null | undefined> {
    // An event forgets its path once it has been handled.
    const place = isElement(event.target) ? event.target : undefined;
    return this.save(() => dropItem(this.document, item, place, this.isEditing));
  }

  async dropFolder(folder: Folder): Promise<void> {
    await this.save(() => dropFolder(this.document, folder));
  }

  protected override actions(): Actions {
    const { document: actor, window } = this;
    const onItem =
      (handle: (item: Item) => Promise<void>) =>
      (button: HTMLElement): unknown => {
        const item = actor.items.get(button.closest<HTMLElement>("[data-item-id]")?.dataset.itemId ?? "");
        return item && handle(item);
      };
    return {
      ...super.actions(),
      roll: (button, { shiftKey }) => this.#roll(button, shiftKey),
      configureRoll: (button) => this.#roll(button, true),
      toggleEditing: () => {
        this.#isEditing = !this.#isEditing;
        return window.render();
      },
      addItem: ({ dataset: { type = "", field, value } }) =>
        addItem(actor, type, field ? { [field]: value } : {}, window),
      paste: async () => (await import("../paste/dialog.ts")).paste("actor", actor, window),
      copy: async () => (await import("../paste/copy.ts")).copy(actor, window),
      openItem: onItem(openSheet),
      deleteItem: onItem((item) => deleteItem(item, window)),
    };
  }

  async #roll(button: HTMLElement, dialog: boolean): Promise<void> {
    const { document: actor } = this;
    const ruleset = rulesetOf(actor);
    const id = button.closest<HTMLElement>("[data-trait]")?.dataset.trait;
    if (!ruleset) return;
    const trait = id ? traitWithId(ruleset, actor, { id, name: button.textContent.trim() }) : NO_TRAIT;
    await roll(newOrder({ ruleset, actor, trait, dialog: dialog || "auto" }), this.window);
  }
}
