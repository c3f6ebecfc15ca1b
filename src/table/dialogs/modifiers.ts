import type { Values } from "../fields.ts";
import { readOptional } from "../numbers.ts";
import type { Modifier } from "../roll/order.ts";
import { signed, t } from "../text.ts";

interface Row {
  index: number;
  number: number;
  label: string;
  value: string;
}

const labelName = (index: number): string => `label${String(index)}`;
const valueName = (index: number): string => `modifier${String(index)}`;

export function modifierValues(modifiers: Modifier[]): Values {
  const entries = modifiers.flatMap(({ label, value }, index): [string, string][] => [
    [labelName(index), label],
    [valueName(index), signed(value)],
  ]);
  return Object.fromEntries(entries);
}

/** The dialog's rows of modifiers, which always end in an untouched one. */
export function modifierRows(values: Values): Row[] {
  const rows: Row[] = [];
  for (let index = 0; ; index++) {
    const [label, value] = [values[labelName(index)], values[valueName(index)]];
    rows.push({ index, number: index + 1, label: label ?? "", value: value ?? "" });
    if (label === undefined && value === undefined) return rows;
  }
}

export function readModifiers(values: Values): Modifier[] {
  return modifierRows(values)
    .map(({ label, value }) => ({
      label: label.trim(),
      value: readOptional(value, label.trim() || t("FF.Roll.Modifier")),
    }))
    .filter(({ value }) => value !== 0);
}

/** Puts a preset into the first row that has no number. */
export function withPreset(values: Values, preset: string): Values {
  return { [valueName(modifierRows(values).findIndex(({ value }) => !value.trim()))]: preset };
}
