import { type Editable, update } from "../../foundry/documents.ts";
import type { DocumentWindow } from "../../foundry/windows.ts";
import { isControl } from "../dom.ts";
import { type Field, readField, textOf } from "../fields.ts";
import { release } from "../morph.ts";
import { enqueue } from "../queue.ts";
import { attempt } from "../refusal.ts";

export type Sheet = DocumentWindow<Actor> | DocumentWindow<Item>;

/** The document and path that a control's name points to: `items.<id>.<path>` is on one of the actor's items. */
export function resolve(document: Actor | Item, name: string): { target?: Editable; path: string } {
  const [, id, path] = /^items\.(\w+)\.(.+)$/.exec(name) ?? [];
  return id && path && document instanceof Actor
    ? { target: document.items.get(id), path }
    : { target: document, path: name };
}

/** Writes in turn with the actor's other changes, so that a roll made next waits for this one. */
export async function save(sheet: Sheet, write: () => Promise<void>): Promise<void> {
  const { document } = sheet;
  if (!sheet.isEditable) return;
  await attempt(() => enqueue(document instanceof Item ? (document.actor ?? document) : document, write));
}

function fieldOf(control: HTMLInputElement): Omit<Field, "name"> {
  const { type, min, max, offset, required } = control.dataset;
  const bound = (text?: string): number | undefined => (text ? Number(text) : undefined);
  return {
    label: control.ariaLabel ?? "",
    type: control.type === "checkbox" ? "checkbox" : type === "number" ? "number" : "text",
    required: required !== undefined,
    min: bound(min),
    max: bound(max),
    offset: bound(offset),
  };
}

/**
 * Saves the one control that changed. Submitting the whole form, as Foundry does, would let one bad number block
 * every other, and would overwrite what someone else has just changed.
 */
export async function saveControl(sheet: Sheet, { target: control }: Event): Promise<void> {
  if (!isControl(control) || "local" in control.dataset) return;
  const { target, path } = resolve(sheet.document, control.getAttribute("name") ?? "");
  const [field, text] = [fieldOf(control), textOf(control)];
  await save(sheet, async () => {
    if (target) await update(target, { [path]: readField(field, text) });
  });
  // Unless the user has typed on, show what is now stored: the old value if theirs was refused.
  if (textOf(control) !== text) return;
  release(control);
  await sheet.render();
}
