import type { Data } from "../../foundry/data.ts";
import { ItemModel, modelsOf, TraitModel } from "../models/item.ts";
import { Sheet } from "./sheet.ts";

export class ItemSheet extends Sheet<Item> {
  protected override readonly textPath = "system.description";

  protected override contents(): Data {
    const [model] = modelsOf([this.document], ItemModel);
    return { fields: model?.fields(), key: model instanceof TraitModel ? model.key : undefined };
  }
}
