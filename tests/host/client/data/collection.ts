/** A Map that iterates its values. */
export class Collection extends Map {
  [Symbol.iterator]() {
    return this.values();
  }

  get contents() {
    return [...this.values()];
  }

  get(id, { strict = false } = {}) {
    if (strict && !this.has(id)) throw new Error(`The key ${id} does not exist in the collection.`);
    return super.get(id);
  }

  getName(name) {
    return this.find((entry) => entry.name === name);
  }

  find(test) {
    return this.contents.find(test);
  }

  filter(test) {
    return this.contents.filter(test);
  }

  some(test) {
    return this.contents.some(test);
  }

  every(test) {
    return this.contents.every(test);
  }

  map(change) {
    return this.contents.map(change);
  }

  reduce(step, initial) {
    return this.contents.reduce(step, initial);
  }

  forEach(visit) {
    this.contents.forEach(visit);
  }

  toJSON() {
    return this.contents;
  }
}

export class DocumentCollection extends Collection {
  invalidDocumentIds = new Set();

  constructor(documentName) {
    super();
    this.documentName = documentName;
  }

  get documentClass() {
    return CONFIG[this.documentName].documentClass;
  }

  toObject(source = true) {
    return this.map((entry) => entry.toObject(source));
  }

  /** Takes in one cleaned source, keeping the instance that already stands for it. Invalid data is set aside. */
  _adopt(source, parent = null) {
    try {
      this.documentClass._assertValid(source);
    } catch (error) {
      if (!this.invalidDocumentIds.has(source._id)) console.error(`Failed to initialize [${source._id}]:`, error);
      this.invalidDocumentIds.add(source._id);
      return void this.delete(source._id);
    }
    this.invalidDocumentIds.delete(source._id);
    if (this.has(source._id)) this.get(source._id)._reload(source);
    else this.set(source._id, new this.documentClass(source, { parent, cleaned: true }));
    return this.get(source._id);
  }
}
