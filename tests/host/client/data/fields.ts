// `foundry.data.fields`: each field cleans a value, validates it, then initialises the prepared copy.
import { uuidSteps } from "../../common/constants.ts";
import { deepClone, isPlain, mapValues } from "../../common/objects.ts";

export class DataField {
  static get _defaults() {
    return {
      required: false,
      nullable: false,
      persisted: true,
      label: "",
      hint: "",
      validationError: "is not a valid value",
    };
  }

  constructor(options = {}) {
    this.options = options;
    Object.assign(this, this.constructor._defaults, options);
  }

  getInitialValue(data?) {
    if (typeof this.initial === "function") return this.initial(data);
    if (this.initial !== undefined) return deepClone(this.initial);
    if (!this.required) return undefined;
    return this.nullable ? null : this._empty?.();
  }

  /** `source` is the object that holds the value. */
  clean(given, source?) {
    const value = given === undefined ? this.getInitialValue(source) : given;
    return value === undefined || value === null ? value : this._clean(value, source);
  }

  _clean(value) {
    return value;
  }

  assertValid(value, path, source?) {
    const problem = this.#problem(value);
    if (problem) throw new Error(`${path}: ${problem}`);
    if (value !== undefined && value !== null) this._assertChildren?.(value, path, source);
  }

  #problem(value) {
    if (value === undefined) return this.required && "may not be undefined";
    if (value === null) return !this.nullable && "may not be null";
    return this._problem?.(value) || (this.options.validate?.(value, {}) === false && this.validationError);
  }

  _choiceProblem(value) {
    const choices = typeof this.choices === "function" ? this.choices() : this.choices;
    if (!choices) return false;
    const valid = Array.isArray(choices) ? choices.includes(value) : Object.hasOwn(choices, value);
    return !valid && `${value} is not a valid choice`;
  }

  initialize(value) {
    return deepClone(value);
  }
}

export class AnyField extends DataField {
  static get _defaults() {
    return { ...super._defaults, nullable: true };
  }
}

export class BooleanField extends DataField {
  static get _defaults() {
    return { ...super._defaults, required: true, initial: false };
  }

  _clean(value) {
    return typeof value === "string" ? value === "true" : typeof value !== "object" && Boolean(value);
  }
}

export class NumberField extends DataField {
  constructor(options = {}) {
    super({ nullable: !options.choices, ...options });
  }

  _clean(given) {
    if (given === "" && this.nullable) return null;
    let value = Number(given);
    if (this.step) value = Math.round(value / this.step) * this.step;
    if (this.integer) value = Math.round(value);
    return Math.min(Math.max(value, this.min ?? -Infinity), this.max ?? Infinity);
  }

  _problem(value) {
    if (!Number.isFinite(value)) return "must be a finite number";
    return this.positive && value <= 0 ? "must be a positive number" : this._choiceProblem(value);
  }
}

export class StringField extends DataField {
  static get _defaults() {
    return { ...super._defaults, blank: true, trim: true };
  }

  constructor(options = {}) {
    super(options.choices ? { blank: false, nullable: false, ...options } : options);
  }

  _empty() {
    return this.blank ? "" : undefined;
  }

  _clean(value) {
    return this.trim ? String(value).trim() : String(value);
  }

  _problem(value) {
    return value === "" ? !this.blank && "may not be a blank string" : this._choiceProblem(value);
  }
}

export class HTMLField extends StringField {
  static get _defaults() {
    return { ...super._defaults, required: true };
  }
}

const ID = /^[a-zA-Z0-9]{16}$/;

export class DocumentIdField extends StringField {
  static get _defaults() {
    return { ...super._defaults, required: true, nullable: true, blank: false };
  }

  _clean(value) {
    return value._id ?? String(value);
  }

  _problem(value) {
    return !ID.test(value) && "must be a valid 16-character alphanumeric ID";
  }
}

export class DocumentUUIDField extends StringField {
  static get _defaults() {
    return { ...super._defaults, required: true, nullable: true, blank: false };
  }

  _problem(value) {
    if (value === "") return super._problem(value);
    const steps = uuidSteps(value.replace(/^Compendium\.[^.]+\.[^.]+\./, ""));
    const [type, id = ""] = steps.at(-1) ?? [];
    if (!ID.test(id)) return "must be a valid UUID";
    if (this.type && type !== this.type) return `must be the UUID of a ${this.type}`;
    return this.embedded === (steps.length === 1) && `must ${this.embedded ? "" : "not "}be an embedded document`;
  }
}

export class ObjectField extends DataField {
  static get _defaults() {
    return { ...super._defaults, required: true };
  }

  _empty() {
    return {};
  }

  _clean(value) {
    return isPlain(value) ? value : (value.toObject?.() ?? {});
  }
}

export class TypedObjectField extends ObjectField {
  constructor(element, options = {}) {
    if (options.expandKeys === false) throw new Error("expandKeys: false is not implemented by the stand-in.");
    super(options);
    this.element = element;
  }

  _clean(value) {
    const kept = Object.entries(super._clean(value)).filter(([key]) => this.validateKey?.(key) !== false);
    return mapValues(Object.fromEntries(kept), (entry) => this.element.clean(entry));
  }

  _assertChildren(value, path) {
    for (const [key, entry] of Object.entries(value)) this.element.assertValid(entry, `${path}.${key}`);
  }

  initialize(value, model) {
    return value && mapValues(value, (entry) => this.element.initialize(entry, model));
  }
}

export class ArrayField extends DataField {
  static get _defaults() {
    return { ...super._defaults, required: true };
  }

  constructor(element, options = {}) {
    super(options);
    this.element = element;
  }

  _empty() {
    return [];
  }

  _clean(value) {
    const entries = isPlain(value) ? Object.values(value) : value instanceof Set ? [...value] : value;
    return (Array.isArray(entries) ? entries : [entries]).map((entry) => this.element.clean(entry));
  }

  _problem({ length }) {
    return (length < this.min || length > this.max) && "has too few or too many elements";
  }

  _assertChildren(value, path) {
    value.forEach((entry, index) => this.element.assertValid(entry, `${path}.${index}`));
  }

  initialize(value, model) {
    return value && value.map((entry) => this.element.initialize(entry, model));
  }
}

const owned = new WeakSet();

export class SchemaField extends ObjectField {
  constructor(fields, options = {}) {
    super(options);
    this.fields = fields;
    for (const [name, field] of Object.entries(fields)) {
      if (owned.has(field)) throw new Error(`The "${name}" field already belongs to another schema.`);
      owned.add(field);
      field.name = name;
    }
  }

  get #persisted() {
    return Object.entries(this.fields).filter(([, field]) => field.persisted);
  }

  getField(path) {
    return path.split(".").reduce((field, key) => field?.fields?.[key] ?? field?.element, this);
  }

  _clean(given) {
    const data = super._clean(given);
    const cleaned = this.#persisted.map(([name, field]) => [name, field.clean(data[name], data)]);
    return Object.fromEntries(cleaned.filter(([, value]) => value !== undefined));
  }

  _assertChildren(value, path) {
    for (const [name, field] of this.#persisted) field.assertValid(value[name], `${path}.${name}`, value);
  }

  initialize(value, model) {
    if (!value) return value;
    return mapValues(this.fields, (field, name) => {
      if (field.persisted) return field.initialize(value[name], model);
      return field.initialize(field.clean(undefined), model);
    });
  }
}
