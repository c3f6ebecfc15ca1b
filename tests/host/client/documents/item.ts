import { Document } from "./document.ts";
import { directoryFields, EmbeddedCollectionField, typeFields } from "./schema.ts";

export class Item extends Document {
  static documentName = "Item";
  static DEFAULT_ICON = "icons/svg/item-bag.svg";

  static defineSchema() {
    return { ...directoryFields(), ...typeFields("Item"), effects: new EmbeddedCollectionField("ActiveEffect") };
  }

  static getDefaultArtwork() {
    return { img: this.DEFAULT_ICON };
  }

  static cleanData(data) {
    const source = super.cleanData(data);
    source.img ??= this.getDefaultArtwork(source).img;
    return source;
  }

  get actor() {
    return this.parent;
  }

  get isOwned() {
    return this.isEmbedded;
  }

  getRollData() {
    return this.system;
  }
}
