import type { Schema } from "../../foundry/data.ts";
import { LIMIT, type Range } from "../numbers.ts";

type DataField = foundry.data.fields.DataField.Any;

const { fields } = foundry.data;

export interface Track {
  value: number;
  max: number;
}

/** A whole number. It is validated, because Foundry's own `min` and `max` clamp in silence. */
export function whole(initial: number | undefined, { min = -LIMIT, max = LIMIT }: Range = {}): DataField {
  return new fields.NumberField({
    required: true,
    nullable: false,
    integer: true,
    initial,
    validate: (value: unknown) => Number(value) >= min && Number(value) <= max,
    validationError: `must be from ${String(min)} to ${String(max)}`,
  });
}

/** A whole number that was worked out, not typed, and so has no limit. */
export function total(): DataField {
  return new fields.NumberField({ required: true, nullable: false, integer: true, initial: 0 });
}

export function totalOrNull(): DataField {
  return new fields.NumberField({ required: true, nullable: true, integer: true, initial: null });
}

export function text(): DataField {
  return new fields.StringField({ required: true, blank: true, initial: "" });
}

export function html(): DataField {
  return new fields.HTMLField({ initial: "" });
}

export function oneOf(choices: readonly string[], initial: string): DataField {
  return new fields.StringField({ required: true, choices: [...choices], initial, blank: initial === "" });
}

export function flag(initial = false): DataField {
  return new fields.BooleanField({ initial });
}

export function list(element: DataField): DataField {
  return new fields.ArrayField(element);
}

export function group(schema: Schema): DataField {
  return new fields.SchemaField(schema);
}

export function groupOrNull(schema: Schema): DataField {
  return new fields.SchemaField(schema, { nullable: true, initial: null });
}

export function each(keys: readonly string[], field: () => DataField): Schema {
  return Object.fromEntries(keys.map((key) => [key, field()]));
}

export function track(): DataField {
  return group(each(["value", "max"], () => whole(0, { min: 0 })));
}
