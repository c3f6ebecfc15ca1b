import { applyChanges, difference } from "../../common/changes.ts";
import { deepClone, expandObject, mapValues } from "../../common/objects.ts";
import { SchemaField } from "./fields.ts";

const schemas = new Map();

export class DataModel {
  static LOCALIZATION_PREFIXES = [];

  static get schema() {
    if (!schemas.has(this)) schemas.set(this, new SchemaField(this.defineSchema()));
    return schemas.get(this);
  }

  static migrateData(source) {
    return source;
  }

  static cleanData(source = {}) {
    return this.schema.clean(this.migrateData(source));
  }

  static validateJoint() {}

  static _assertValid(source, path = this.name) {
    this.schema.assertValid(source, path);
    this.validateJoint(source);
  }

  /** `cleaned` is the stand-in's own option: a parent shares the part of its source that it has already cleaned. */
  constructor(data = {}, { parent = null, cleaned = false, strict = !cleaned } = {}) {
    const source = cleaned ? data : this.constructor.cleanData(expandObject(data.toObject?.() ?? data));
    Object.defineProperties(this, { _source: { value: source, writable: true }, parent: { value: parent } });
    if (strict) this.constructor._assertValid(source);
    this._configure();
    this._initialize({ byParent: cleaned });
  }

  get schema() {
    return this.constructor.schema;
  }

  _configure() {}

  _initialize() {
    Object.assign(this, this.schema.initialize(this._source, this));
  }

  reset() {
    this._initialize();
  }

  /** Throws if the result would be invalid. Returns what changed. */
  updateSource(given = {}, { dryRun = false, diff = true } = {}) {
    const changes = expandObject(given);
    const candidate = this.constructor.cleanData(applyChanges(this.toObject(), changes));
    this.constructor._assertValid(candidate);
    const changed = difference(this._source, candidate, changes, diff);
    if (dryRun) return changed;
    applyChanges(this._source, changed);
    this._initialize();
    return changed;
  }

  toObject(source = true) {
    if (source) return deepClone(this._source);
    return mapValues(this.schema.fields, (_field, name) => this[name]?.toObject?.(false) ?? deepClone(this[name]));
  }

  toJSON() {
    return this.toObject();
  }
}

export class TypeDataModel extends DataModel {
  prepareBaseData() {}
  prepareDerivedData() {}
  async _preCreate() {}
  async _preUpdate() {}
  async _preDelete() {}
  _onCreate() {}
  _onUpdate() {}
  _onDelete() {}
}
