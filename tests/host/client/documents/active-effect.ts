import { getProperty, setProperty } from "../../common/objects.ts";
import {
  AnyField,
  ArrayField,
  BooleanField,
  HTMLField,
  NumberField,
  ObjectField,
  SchemaField,
  StringField,
} from "../data/fields.ts";
import { TypeDataModel } from "../data/model.ts";
import { Roll } from "../dice/roll.ts";
import { forbid, forbidOptions } from "../strict.ts";
import { Document } from "./document.ts";
import { commonFields, integer, optionalText, requiredName, text, typeFields } from "./schema.ts";

export const CHANGE_TYPES = {
  custom: 0,
  multiply: 10,
  add: 20,
  subtract: 20,
  downgrade: 30,
  upgrade: 40,
  override: 50,
};

const OPERATIONS = {
  add: (current, value) => current + value,
  subtract: (current, value) => current - value,
  multiply: (current, value) => current * value,
  downgrade: Math.min,
  upgrade: Math.max,
  override: (_current, value) => value,
};

export const priorityOf = (change) => change.priority ?? CHANGE_TYPES[change.type] ?? 0;

function toNumber(value, actor) {
  if (Number.isFinite(Number(value))) return Number(value);
  return Roll.validate(value) ? new Roll(value, actor.getRollData()).evaluateSync({ strict: false }).total : NaN;
}

/** Returns the new value, or undefined if the change could not be applied. */
export function applyChange(actor, { key, type, value }) {
  const current = getProperty(actor, key);
  const field = key.startsWith("system.") ? actor.system.schema?.getField(key.slice("system.".length)) : undefined;
  const numeric = field instanceof NumberField || typeof current === "number";
  const delta = numeric ? toNumber(value, actor) : value;
  const result = numeric || current !== undefined ? OPERATIONS[type]?.(current ?? 0, delta) : delta;
  if (result === undefined || Number.isNaN(result) || (typeof current === "object" && current)) return undefined;
  const cleaned = field ? field.clean(result) : result;
  setProperty(actor, key, cleaned);
  return cleaned;
}

export class ActiveEffectTypeDataModel extends TypeDataModel {
  static defineSchema() {
    const change = new SchemaField({
      key: text(),
      type: new StringField({ required: true, blank: false, initial: "add" }),
      value: new AnyField({ required: true, initial: "" }),
      phase: new StringField({ required: true, blank: false, initial: "initial" }),
      priority: new NumberField(),
    });
    return { changes: new ArrayField(change) };
  }
}

export class ActiveEffect extends Document {
  static documentName = "ActiveEffect";
  static htmlFields = ["description"];

  static defineSchema() {
    return {
      ...commonFields(),
      ...typeFields("ActiveEffect", "base"),
      name: requiredName(),
      img: text("icons/svg/aura.svg"),
      description: new HTMLField(),
      disabled: new BooleanField(),
      transfer: new BooleanField({ initial: true }),
      duration: new ObjectField(),
      origin: optionalText(),
      sort: integer(0),
    };
  }

  static migrateData(source) {
    forbidOptions(source, "changes", "label", "icon");
    for (const change of Object.values(source.system?.changes ?? {})) forbidOptions(change, "mode");
    return source;
  }

  get isSuppressed() {
    return this.system.isSuppressed ?? Boolean(this.duration.expired);
  }

  get active() {
    return !this.disabled && !this.isSuppressed;
  }

  get target() {
    return this.parent?.documentName === "Item" && this.transfer ? this.parent.actor : this.parent;
  }
}

forbid(ActiveEffect.prototype, ["changes"]);
