/** Plain data on its way into Foundry, which validates it against the schema. Keys may be dotted paths. */
export type Data = Record<string, unknown>;
export type Schema = foundry.data.fields.DataSchema;

interface ModelBase<Parent> {
  readonly parent: Parent;
  toObject(): Data;
  prepareBaseData(): void;
}

export interface ModelClass<Instance> {
  prototype: Instance;
  defineSchema(): Schema;
}

/** `TypeDataModel`, typed so that a subclass declares its fields as ordinary properties. */
export const Model = foundry.abstract.TypeDataModel as unknown as {
  new <Parent>(): ModelBase<Parent>;
  defineSchema(): Schema;
};

/** A number that Active Effects can change and that is never saved. */
export function derivedNumber(): foundry.data.fields.DataField.Any {
  const options = { required: true, nullable: false, integer: true, initial: 0, persisted: false };
  return new foundry.data.fields.NumberField(options);
}

/** A document's stored value at a path, before any Active Effect. */
export function stored(document: { _source: object }, path: string): unknown {
  return foundry.utils.getProperty(document._source, path);
}

export function changeSource(document: Actor | Item, changes: Data): void {
  (document as unknown as { updateSource(changes: Data): void }).updateSource(changes);
}

export function isCopy(actor: Actor): boolean {
  const stats = actor._stats as unknown as Data;
  return Boolean(stats.duplicateSource ?? stats.compendiumSource ?? stats.exportSource);
}
