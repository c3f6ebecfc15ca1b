import { type Data, stored } from "../../foundry/data.ts";
import { idOf } from "../../foundry/documents.ts";
import { BaseActorSheet, openSheet } from "../../foundry/windows.ts";
import { closest, isControl } from "../dom.ts";
import type { Field } from "../fields.ts";
import { TRAIT_DRAG } from "../hotbar.ts";
import { FeatureModel, GearModel } from "../models/belongings.ts";
import { type ItemModel, modelsOf } from "../models/item.ts";
import { morphParts } from "../morph.ts";
import { enqueue } from "../queue.ts";
import { attempt } from "../refusal.ts";
import { newOrder, NO_TRAIT } from "../roll/order.ts";
import { roll } from "../roll/pipeline.ts";
import { traitWithId } from "../roll/traits.ts";
import { isCharacter, rulesetOf } from "../rulesets.ts";
import { templatePath } from "../templates.ts";
import { fold, t } from "../text.ts";
import { listenToDots } from "./dots.ts";
import { dropItem } from "./drops.ts";
import { saveControl } from "./edits.ts";
import { ownerActions, SHEET_ACTIONS, SHEET_OPTIONS, sheetContext } from "./shared.ts";

/** A list this long gets a filter box. */
const LONG_LIST = 12;
const NPC_POSITION = { width: 480, height: 540 };

async function rollTrait(sheet: TableActorSheet, button: HTMLElement, dialog: boolean): Promise<void> {
  const { document: actor } = sheet;
  const ruleset = rulesetOf(actor);
  const id = button.closest<HTMLElement>("[data-trait]")?.dataset.trait;
  if (!ruleset) return;
  const trait = id ? traitWithId(ruleset, actor, { id, name: button.textContent.trim() }) : NO_TRAIT;
  await roll(newOrder({ ruleset, actor, trait, dialog: dialog || "auto" }), sheet);
}

function itemAt({ document }: TableActorSheet, button: HTMLElement): Item | undefined {
  return document.items.get(button.closest<HTMLElement>("[data-item-id]")?.dataset.itemId ?? "");
}

const ACTIONS = ownerActions<TableActorSheet>({
  roll: (sheet, button, { shiftKey }) => rollTrait(sheet, button, shiftKey),
  configureRoll: (sheet, button) => rollTrait(sheet, button, true),
  toggleEditing: (sheet) => sheet.toggleEditing(),
  async addItem(sheet, { dataset: { type = "", field, value } }) {
    const { addItem } = await import("../dialogs/items.ts");
    await addItem(sheet.document, type, field ? { [field]: value } : {}, sheet);
  },
  async deleteItem(sheet, button) {
    const item = itemAt(sheet, button);
    if (item) await (await import("../dialogs/items.ts")).deleteItem(item, sheet);
  },
});

/** A field of an item's own sheet, as a control in its row on the actor's. */
export function rowField({ parent }: ItemModel, field: Field): Field {
  const label = t("FF.Item.FieldOf", { field: field.label, name: parent.name });
  return { ...field, name: `items.${idOf(parent)}.${field.name}`, label };
}

export abstract class TableActorSheet extends BaseActorSheet {
  static override DEFAULT_OPTIONS: Data = {
    ...SHEET_OPTIONS,
    position: { width: 820, height: 620 },
    actions: {
      ...SHEET_ACTIONS,
      ...ACTIONS,
      async openItem(this: TableActorSheet, _: Event, button: HTMLElement) {
        const item = itemAt(this, button);
        if (item) await openSheet(item);
      },
    },
  };

  static override PARTS = { sheet: { template: templatePath("table/actor-sheet") } };

  #isEditing = false;
  #filter = "";

  constructor(options: Data & { document: Actor }) {
    super(isCharacter(options.document) ? options : { position: NPC_POSITION, ...options });
  }

  /** The game's own part of the sheet. `listed` is the length of the list that the filter narrows. */
  protected abstract body(): Data & { listed: number };

  protected get isEditing(): boolean {
    return this.#isEditing && this.isEditable;
  }

  async toggleEditing(): Promise<void> {
    this.#isEditing = !this.#isEditing;
    await this.render();
  }

  protected passesFilter(name: string): boolean {
    return !this.#filter || fold(name).includes(fold(this.#filter));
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

  protected override _prepareContext(): Promise<Data> {
    const { document: actor } = this;
    return sheetContext(this, "system.notes", () => {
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
    });
  }

  protected override _replaceHTML(result: Record<string, HTMLElement>, content: HTMLElement, options: Data): void {
    if (!morphParts(this, result)) super._replaceHTML(result, content, options);
  }

  protected override _attachFrameListeners(): void {
    super._attachFrameListeners();
    listenToDots(this);
    this.element.addEventListener("input", ({ target }) => {
      if (!isControl(target) || target.name !== "filter") return;
      this.#filter = target.value;
      void this.render();
    });
  }

  protected override _onChangeForm(config: Data, event: Event): void {
    super._onChangeForm(config, event);
    void saveControl(this, event);
  }

  /** Observers can still filter the list and read an item. */
  protected override _toggleDisabled(disabled: boolean): void {
    super._toggleDisabled(disabled);
    for (const control of this.element.querySelectorAll("[data-local]")) control.removeAttribute("disabled");
  }

  /** An Attribute is no item, so Foundry has no data to drag for it. */
  protected override async _onDragStart(event: DragEvent): Promise<void> {
    const { itemId, trait } = closest(event, ".draggable")?.dataset ?? {};
    if (itemId || !trait) return super._onDragStart(event);
    event.dataTransfer?.setData("text/plain", JSON.stringify({ type: TRAIT_DRAG, actor: this.document.uuid, trait }));
  }

  protected override async _onDropItem(event: DragEvent, item: Item): Promise<Item | null> {
    if (!this.isEditable) return null;
    return (await attempt(() => enqueue(this.document, () => dropItem(this.document, event, item)))) ?? null;
  }
}
