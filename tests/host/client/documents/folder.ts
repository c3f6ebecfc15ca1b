import { Document } from "./document.ts";
import { commonFields, ForeignDocumentField, integer, requiredName } from "./schema.ts";

export class Folder extends Document {
  static documentName = "Folder";

  static defineSchema() {
    const folder = new ForeignDocumentField("folders");
    return { ...commonFields(), name: requiredName(), type: requiredName(), folder, sort: integer(0) };
  }

  get contents() {
    return game.collections.get(this.type).filter((entry) => entry.folder === this);
  }

  getSubfolders(recursive = false) {
    const children = game.folders.filter((entry) => entry.folder === this);
    return recursive ? children.flatMap((child) => [child, ...child.getSubfolders(true)]) : children;
  }
}
