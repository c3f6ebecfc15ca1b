// The fields that documents have in common.
import { EMBEDDED_COLLECTIONS } from "../../common/constants.ts";
import { deepClone, randomID } from "../../common/objects.ts";
import { DocumentCollection } from "../data/collection.ts";
import { ArrayField, DocumentIdField, NumberField, ObjectField, SchemaField, StringField } from "../data/fields.ts";

export const text = (initial = "") => new StringField({ required: true, initial });
export const optionalText = () => new StringField({ required: true, nullable: true });
export const integer = (initial) => new NumberField({ required: true, integer: true, initial });
export const requiredName = () => new StringField({ required: true, blank: false });
export const ownership = () => new ObjectField({ initial: { default: 0 } });

export const commonFields = () => ({
  _id: new DocumentIdField(),
  flags: new ObjectField(),
  _stats: new SchemaField({
    createdTime: integer(null),
    modifiedTime: integer(null),
    lastModifiedBy: optionalText(),
    compendiumSource: optionalText(),
    duplicateSource: optionalText(),
    exportSource: new ObjectField({ nullable: true }),
  }),
});

export const directoryFields = () => ({
  ...commonFields(),
  name: requiredName(),
  img: optionalText(),
  folder: new ForeignDocumentField("folders"),
  sort: integer(0),
  ownership: ownership(),
});

export const typesOf = (documentName) => game.documentTypes[documentName];

export const typeFields = (documentName, initial?) => ({
  type: new StringField({ required: true, initial, choices: () => typesOf(documentName) }),
  system: new TypeDataField(documentName),
});

/** Stored as an id and read as the document, which may be gone. */
export class ForeignDocumentField extends DocumentIdField {
  constructor(collection, options = {}) {
    super(options);
    this.collection = collection;
  }
}

class TypeDataField extends ObjectField {
  constructor(documentName) {
    super();
    this.documentName = documentName;
  }

  #model({ type = "base" }) {
    return CONFIG[this.documentName].dataModels[type];
  }

  _clean(given, source) {
    const value = super._clean(given);
    return this.#model(source)?.cleanData(value) ?? value;
  }

  _assertChildren(value, path, source) {
    this.#model(source)?._assertValid(value, path);
  }

  initialize(value, parent) {
    const Model = this.#model(parent._source);
    return Model ? new Model(value, { parent, cleaned: true }) : deepClone(value);
  }
}

export class EmbeddedCollectionField extends ArrayField {
  constructor(documentName) {
    super(null);
    this.documentName = documentName;
  }

  _clean(entries) {
    const { documentClass } = CONFIG[this.documentName];
    return Array.from(entries, (entry) => {
      const source = documentClass.cleanData(entry.toObject?.() ?? entry);
      return { ...source, _id: source._id ?? randomID() };
    });
  }

  /** An invalid child does not make its parent invalid: the collection sets it aside. */
  _assertChildren() {}

  initialize(sources, parent) {
    const collection = parent[EMBEDDED_COLLECTIONS[this.documentName]] ?? new DocumentCollection(this.documentName);
    const ids = new Set(sources.map(({ _id }) => _id));
    for (const id of collection.keys()) if (!ids.has(id)) collection.delete(id);
    for (const source of sources) collection._adopt(source, parent);
    return collection;
  }
}
