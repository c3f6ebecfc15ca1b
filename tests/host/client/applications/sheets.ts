import { getDragEventData, setDragData } from "../dom.ts";
import { DocumentSheetV2 } from "./document-sheet.ts";

const SORT_SPACING = 100000;

class DragDropSheet extends DocumentSheetV2 {
  /** Handlers are assigned, not added, so that rendering again does not double them. */
  async _onRender(context, options) {
    await super._onRender(context, options);
    const canDrag = this._canDragStart(".draggable");
    const start = (event) => {
      this._onDragStart(event);
      if (event.dataTransfer.items.length) event.stopPropagation();
    };
    for (const row of this.element.querySelectorAll(".draggable")) {
      Object.assign(row, { draggable: canDrag, ondragstart: canDrag ? start : null });
    }
    const accepting = (method) => (event) => {
      event.preventDefault();
      this[method](event);
    };
    const canDrop = this._canDragDrop();
    this.element.ondragover = canDrop ? accepting("_onDragOver") : null;
    this.element.ondrop = canDrop ? accepting("_onDrop") : null;
  }

  _canDragStart() {
    return this.isEditable;
  }

  _canDragDrop() {
    return this.isEditable;
  }

  _onDragOver() {}

  async _onDragStart(event) {
    const { itemId, effectId } = event.currentTarget.dataset;
    const dragged = this.document.effects.get(effectId) ?? this.document.items?.get(itemId);
    if (dragged) setDragData(event, dragged.toDragData());
  }

  async _onDrop(event) {
    const data = getDragEventData(event);
    if (!Hooks.call(`drop${this.document.documentName}SheetData`, this.document, this, data)) return;
    const Class = getDocumentClass(data.type);
    if (Class) await this._onDropDocument(event, await Class.fromDropData(data));
  }

  async _onDropDocument(event, document) {
    return (await this[`_onDrop${document.documentName}`]?.(event, document)) ?? null;
  }

  async _onDropActiveEffect(_event, effect) {
    if (!this.document.isOwner || [effect.parent, effect.target].includes(this.document)) return null;
    const keepId = !this.document.effects.has(effect.id);
    return (await ActiveEffect.create(effect.toObject(), { parent: this.document, keepId })) ?? null;
  }
}

export class ItemSheetV2 extends DragDropSheet {
  static DEFAULT_OPTIONS = { position: { width: 480 } };

  get item() {
    return this.document;
  }

  get actor() {
    return this.document.actor;
  }
}

export class ActorSheetV2 extends DragDropSheet {
  static DEFAULT_OPTIONS = { position: { width: 600 } };

  get actor() {
    return this.document;
  }

  get token() {
    return this.document.token;
  }

  async _onDropActor() {
    return null;
  }

  async _onDropFolder() {
    return null;
  }

  async _onDropItem(event, item) {
    if (!this.actor.isOwner) return null;
    if (item.parent === this.actor) return (await this._onSortItem(event, item))?.length ? item : null;
    return (await Item.create(item.toObject(), { parent: this.actor, keepId: !this.actor.items.has(item.id) })) ?? null;
  }

  _onSortItem(event, item) {
    const row = event.target.closest("[data-item-id]");
    if (!row || row.dataset.itemId === item.id) return undefined;
    const siblings = Array.from(row.parentElement.children, ({ dataset }) => this.actor.items.get(dataset.itemId));
    const order = siblings.filter(Boolean).sort((a, b) => a.sort - b.sort);
    const destination = order.findIndex(({ id }) => id === row.dataset.itemId);
    const moved = order.filter((entry) => entry !== item).toSpliced(destination, 0, item);
    const updates = moved.map(({ _id }, index) => ({ _id, sort: (index + 1) * SORT_SPACING }));
    return this.actor.updateEmbeddedDocuments("Item", updates);
  }
}
