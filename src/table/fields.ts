import { type Range, readWhole } from "./numbers.ts";
import { Refusal } from "./refusal.ts";
import { t } from "./text.ts";

export interface Choice {
  value: string;
  label: string;
}

/** One control of a sheet or dialog. Its label and hint are already localised. */
export interface Field extends Range {
  name: string;
  label: string;
  type: "text" | "number" | "select" | "checkbox";
  value?: string | number | boolean;
  hint?: string;
  required?: boolean;
  /** The part of a number that is shown but stored elsewhere. */
  offset?: number;
  choices?: Choice[];
  suggestions?: string[];
}

/** What a form's controls hold, by name. A checkbox is blank when it is off. */
export type Values = Record<string, string | undefined>;

export function choicesOf(prefix: string, values: readonly string[]): Choice[] {
  return values.map((value) => ({ value, label: t(`${prefix}.${value}`) }));
}

/** Numbers the choices that share a label. */
export function toldApart(choices: Choice[]): Choice[] {
  const namesakes = Map.groupBy(choices, ({ label }) => label);
  return choices.map((choice) => {
    const same = namesakes.get(choice.label) ?? [];
    return same.length > 1 ? { ...choice, label: `${choice.label} (${String(same.indexOf(choice) + 1)})` } : choice;
  });
}

export function textOf(control: HTMLInputElement | HTMLSelectElement | HTMLTextAreaElement): string {
  if (control.type === "checkbox") return "checked" in control && control.checked ? "on" : "";
  return control.value;
}

/** The value to store for what was typed into a field. */
export function readField(field: Omit<Field, "name">, text = ""): string | number | boolean {
  if (field.type === "checkbox") return text !== "";
  if (field.type === "number") return readWhole(text, field.label, field) - (field.offset ?? 0);
  if (field.required && !text.trim()) throw new Refusal("FF.Refusal.Blank", { field: field.label });
  return text.trim();
}
