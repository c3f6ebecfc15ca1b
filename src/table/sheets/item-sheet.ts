import type { Data } from "../../foundry/data.ts";
import { BaseItemSheet } from "../../foundry/windows.ts";
import { ItemModel, modelsOf, TraitModel } from "../models/item.ts";
import { morphParts } from "../morph.ts";
import { templatePath } from "../templates.ts";
import { saveControl } from "./edits.ts";
import { SHEET_ACTIONS, SHEET_OPTIONS, sheetContext } from "./shared.ts";

export class TableItemSheet extends BaseItemSheet {
  static override DEFAULT_OPTIONS = { ...SHEET_OPTIONS, position: { width: 460, height: 520 }, actions: SHEET_ACTIONS };
  static override PARTS = { sheet: { template: templatePath("table/item-sheet") } };

  protected override _prepareContext(): Promise<Data> {
    const [model] = modelsOf([this.document], ItemModel);
    const key = model instanceof TraitModel ? model.key : undefined;
    return sheetContext(this, "system.description", () => ({ fields: model?.fields(), key }));
  }

  protected override _replaceHTML(result: Record<string, HTMLElement>, content: HTMLElement, options: Data): void {
    if (!morphParts(this, result)) super._replaceHTML(result, content, options);
  }

  protected override _onChangeForm(config: Data, event: Event): void {
    super._onChangeForm(config, event);
    void saveControl(this, event);
  }
}
