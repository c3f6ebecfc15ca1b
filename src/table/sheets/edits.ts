import { stored } from "../../foundry/data.ts";
import { update } from "../../foundry/documents.ts";
import { isControl } from "../dom.ts";
import { type Field, readField, textOf } from "../fields.ts";
import { release } from "../morph.ts";
import { readWhole } from "../numbers.ts";
import type { Sheet } from "./sheet.ts";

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

/** What is typed replaces a number. Beside it, `+3` would read as `+34`. */
export function selectNumber({ target }: Event): void {
  if (isControl(target) && target.dataset.type === "number" && target.value === target.defaultValue) target.select();
}

/** `+3` adds to a number, as it does in a token's bar. So does `-3`, where the number cannot be negative. */
function withChangeMade({ type, label, min, offset = 0 }: Omit<Field, "name">, text: string, saved: unknown): string {
  const isChange = type === "number" && (min === 0 ? /^\s*[+\-−–]/ : /^\s*\+/).test(text);
  return isChange ? String(Number(saved) + offset + readWhole(text, label)) : text;
}

/**
 * Saves the one control that changed. Submitting the whole form, as Foundry does, would let one bad number block
 * every other, and would overwrite what someone else has just changed.
 */
export async function saveControl(sheet: Sheet, { target: control }: Event): Promise<void> {
  if (!isControl(control) || "local" in control.dataset) return;
  const { target, path } = sheet.resolve(control.getAttribute("name") ?? "");
  const [field, text] = [fieldOf(control), textOf(control)];
  await sheet.save(async () => {
    if (target) await update(target, { [path]: readField(field, withChangeMade(field, text, stored(target, path))) });
  });
  // Unless the user has typed on, show what is now stored: the old value if theirs was refused.
  if (textOf(control) !== text) return;
  release(control);
  await sheet.window.render();
}
