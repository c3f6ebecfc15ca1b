import { _del, applyChanges } from "../../common/changes.ts";
import { EMBEDDED_COLLECTIONS, OWNERSHIP } from "../../common/constants.ts";
import { expandObject, getProperty, mapValues } from "../../common/objects.ts";
import { createDialog, deleteDialog } from "../applications/document-dialogs.ts";
import { sheetClassFor } from "../applications/sheet-config.ts";
import { DataModel } from "../data/model.ts";
import { requestCreate, requestDelete, requestUpdate } from "./requests.ts";
import { EmbeddedCollectionField, ForeignDocumentField, typesOf } from "./schema.ts";
import { fromUuid } from "./uuid.ts";

function flagPath(scope, key) {
  if (!["core", "world", game.system.id].includes(scope)) throw new Error(`Flag scope "${scope}" is not valid.`);
  return `flags.${scope}.${key}`;
}

/** An update names embedded documents by id: it changes or adds those, and leaves the rest. */
function mergeById(sources, updates) {
  for (const update of updates) {
    const source = sources.find(({ _id }) => _id === update._id);
    if (source) applyChanges(source, expandObject(update));
    else sources.push(update);
  }
  return sources;
}

export class Document extends DataModel {
  static htmlFields = [];

  static get implementation() {
    return CONFIG[this.documentName].documentClass;
  }

  static get TYPES() {
    return typesOf(this.documentName);
  }

  static async create(data, options = {}) {
    const created = await this.implementation.createDocuments([data].flat(), options);
    return Array.isArray(data) ? created : created[0];
  }

  static async createDocuments(data = [], options = {}) {
    return requestCreate(this.implementation, data, options);
  }

  static async updateDocuments(updates = [], options = {}) {
    return requestUpdate(this.implementation, updates, options);
  }

  static async deleteDocuments(ids = [], options = {}) {
    return requestDelete(this.implementation, ids, options);
  }

  static async createDialog(data = {}, createOptions = {}, options = {}) {
    return createDialog(this.implementation, data, createOptions, options);
  }

  static async fromDropData({ uuid, data }) {
    const document = data ? new this.implementation(data) : await fromUuid(uuid);
    if (!document) throw new Error("Failed to resolve a document from the drop data.");
    return document;
  }

  static async _preCreateOperation() {}
  static async _preUpdateOperation() {}
  static async _preDeleteOperation() {}

  _configure() {
    Object.defineProperties(this, { apps: { value: {} }, _sheet: { value: null, writable: true } });
    for (const [name, field] of Object.entries(this.schema.fields)) {
      if (!(field instanceof ForeignDocumentField)) continue;
      const get = () => game[field.collection].get(this._source[name]) ?? null;
      Object.defineProperty(this, name, { get, set() {} });
    }
  }

  _initialize({ byParent = false } = {}) {
    super._initialize();
    if (!byParent) this._safePrepareData();
  }

  _reload(source) {
    this._source = source;
    this._initialize({ byParent: true });
  }

  get id() {
    return this._id;
  }

  get documentName() {
    return this.constructor.documentName;
  }

  get uuid() {
    return this.id ? [this.parent?.uuid, this.documentName, this.id].filter(Boolean).join(".") : null;
  }

  get pack() {
    return null;
  }

  get inCompendium() {
    return false;
  }

  get isEmbedded() {
    return Boolean(this.parent);
  }

  get collections() {
    const embedded = Object.entries(this.schema.fields).filter(([, field]) => field instanceof EmbeddedCollectionField);
    return Object.fromEntries(embedded.map(([name]) => [name, this[name]]));
  }

  _safePrepareData() {
    try {
      this.prepareData();
    } catch (error) {
      console.error(`Failed data preparation for ${this.uuid}.`, error);
    }
  }

  prepareData() {
    this.system?.prepareBaseData?.();
    this.prepareBaseData();
    this.prepareEmbeddedDocuments();
    this.system?.prepareDerivedData?.();
    this.prepareDerivedData();
  }

  prepareBaseData() {}
  prepareDerivedData() {}

  prepareEmbeddedDocuments() {
    for (const collection of Object.values(this.collections)) collection.forEach((child) => child._safePrepareData());
  }

  getUserLevel(user = game.user) {
    if (this.parent) return this.parent.getUserLevel(user);
    return this.ownership?.[user.id] ?? this.ownership?.default ?? OWNERSHIP.NONE;
  }

  testUserPermission(user, permission, { exact = false } = {}) {
    const level = user.isGM ? OWNERSHIP.OWNER : this.getUserLevel(user);
    const wanted = OWNERSHIP[permission] ?? permission;
    return exact ? level === wanted : level >= wanted;
  }

  canUserModify(user) {
    return this.testUserPermission(user, "OWNER");
  }

  get isOwner() {
    return this.testUserPermission(game.user, "OWNER");
  }

  get limited() {
    return this.testUserPermission(game.user, "LIMITED", { exact: true });
  }

  get visible() {
    return this.testUserPermission(game.user, "LIMITED");
  }

  get hasPlayerOwner() {
    return game.users.some((user) => !user.isGM && this.testUserPermission(user, "OWNER"));
  }

  updateSource(changes = {}, options = {}) {
    const merged = mapValues(changes, (change, key) =>
      key in this.collections && Array.isArray(change) ? mergeById(this.toObject()[key], change) : change,
    );
    return super.updateSource(merged, options);
  }

  async update(changes = {}, options = {}) {
    const operation = { ...options, parent: this.parent };
    return (await this.constructor.updateDocuments([{ ...changes, _id: this.id }], operation))[0];
  }

  async delete(options = {}) {
    return (await this.constructor.deleteDocuments([this.id], { ...options, parent: this.parent }))[0];
  }

  async deleteDialog(options = {}) {
    return deleteDialog(this, options);
  }

  clone(changes = {}, { save = false, keepId = false, addSource = false, parent = this.parent } = {}) {
    const data = applyChanges(this.toObject(), expandObject(changes));
    if (!keepId) delete data._id;
    if (addSource) data._stats.duplicateSource = this.uuid;
    return save ? this.constructor.create(data, { parent, keepId }) : new this.constructor(data, { parent });
  }

  getFlag(scope, key) {
    return getProperty(this, flagPath(scope, key));
  }

  async setFlag(scope, key, value) {
    return this.update({ [flagPath(scope, key)]: value });
  }

  async unsetFlag(scope, key) {
    return this.update({ [flagPath(scope, key)]: _del });
  }

  getEmbeddedCollection(name) {
    const collection = this.collections[EMBEDDED_COLLECTIONS[name] ?? name];
    if (!collection) throw new Error(`${name} is not embedded in ${this.documentName}.`);
    return collection;
  }

  getEmbeddedDocument(name, id) {
    return this.getEmbeddedCollection(name).get(id);
  }

  async createEmbeddedDocuments(name, data, options = {}) {
    return this.getEmbeddedCollection(name).documentClass.createDocuments(data, { ...options, parent: this });
  }

  async updateEmbeddedDocuments(name, updates, options = {}) {
    return this.getEmbeddedCollection(name).documentClass.updateDocuments(updates, { ...options, parent: this });
  }

  async deleteEmbeddedDocuments(name, ids, options = {}) {
    return this.getEmbeddedCollection(name).documentClass.deleteDocuments(ids, { ...options, parent: this });
  }

  toDragData() {
    return { type: this.documentName, uuid: this.uuid };
  }

  get sheet() {
    const Sheet = sheetClassFor(this);
    return (this._sheet ??= Sheet ? new Sheet({ document: this }) : null);
  }

  render(force = false, options = {}) {
    for (const app of Object.values(this.apps)) app.render({ ...options, force });
  }

  async _preCreate(data, options, user) {
    return this.system?._preCreate?.(data, options, user);
  }

  async _preUpdate(changes, options, user) {
    return this.system?._preUpdate?.(changes, options, user);
  }

  async _preDelete(options, user) {
    return this.system?._preDelete?.(options, user);
  }

  _onCreate(data, options, userId) {
    if (options.renderSheet && userId === game.user.id) this.sheet?.render({ force: true });
    this.system?._onCreate?.(data, options, userId);
  }

  _onUpdate(changed, options, userId) {
    if (options.render) this.render(false, { renderContext: `update${this.documentName}`, renderData: changed });
    this.system?._onUpdate?.(changed, options, userId);
  }

  _onDelete(options, userId) {
    this._closeApps();
    this.system?._onDelete?.(options, userId);
  }

  _closeApps() {
    for (const app of Object.values(this.apps)) app.close();
    for (const collection of Object.values(this.collections)) collection.forEach((child) => child._closeApps());
  }

  _onCreateDescendantDocuments(...args) {
    if (args.at(-2).render) this.render();
  }

  _onUpdateDescendantDocuments(...args) {
    if (args.at(-2).render) this.render();
  }

  _onDeleteDescendantDocuments(...args) {
    if (args.at(-2).render) this.render();
  }
}
