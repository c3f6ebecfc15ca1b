import type { Data } from "../../foundry/data.ts";
import { SYSTEM } from "../../foundry/settings.ts";
import { BaseActorSheet, BaseItemSheet } from "../../foundry/windows.ts";
import { isCharacter, rulesetOf } from "../rulesets.ts";
import { templatePath } from "../templates.ts";
import type { ActorSheet } from "./actor-sheet.ts";
import type { Sheet } from "./sheet.ts";

const OPTIONS = {
  classes: [SYSTEM, "ff-sheet"],
  window: { resizable: true },
  // Each control saves itself, which leaves nothing for Enter to submit.
  form: { handler: (): undefined => undefined },
};

const NPC_POSITION = { width: 480, height: 540 };

// Foundry needs these two classes at start. They only host a `Sheet`, which loads when one is first opened.

export class ActorWindow extends BaseActorSheet {
  static override DEFAULT_OPTIONS = { ...OPTIONS, position: { width: 820, height: 620 } };
  static override PARTS = { sheet: { template: templatePath("table/actor-sheet") } };

  #sheet?: ActorSheet;

  constructor(options: Data & { document: Actor }) {
    super(isCharacter(options.document) ? options : { position: NPC_POSITION, ...options });
  }

  protected override async _prepareContext(): Promise<Data> {
    this.#sheet ??= await rulesetOf(this.document)?.sheet(this);
    return this.#sheet?.context() ?? {};
  }

  protected override _replaceHTML(result: Record<string, HTMLElement>, content: HTMLElement, options: Data): void {
    if (!this.#sheet?.redraw(result)) super._replaceHTML(result, content, options);
  }

  protected override async _onFirstRender(context: Data, options: Data): Promise<void> {
    await super._onFirstRender(context, options);
    this.#sheet?.listen();
  }

  protected override _onClickAction(event: MouseEvent, button: HTMLElement): void {
    void this.#sheet?.act(event, button);
  }

  protected override _toggleDisabled(disabled: boolean): void {
    super._toggleDisabled(disabled);
    this.#sheet?.enableLocal();
  }

  /** The next opening starts ready to roll: unfiltered, and not editing. */
  protected override _onClose(options: Data): void {
    super._onClose(options);
    this.#sheet = undefined;
  }

  protected override async _onDragStart(event: DragEvent): Promise<void> {
    if (!this.#sheet?.dragBuiltin(event)) await super._onDragStart(event);
  }

  protected override async _onDropItem(event: DragEvent, item: Item): Promise<Item | null> {
    return (await this.#sheet?.drop(event, item)) ?? null;
  }

  protected async _onDropFolder(_event: DragEvent, folder: Folder): Promise<Folder> {
    await this.#sheet?.dropFolder(folder);
    return folder;
  }
}

export class ItemWindow extends BaseItemSheet {
  static override DEFAULT_OPTIONS = { ...OPTIONS, position: { width: 460, height: 520 } };
  static override PARTS = { sheet: { template: templatePath("table/item-sheet") } };

  #sheet?: Sheet<Item>;

  protected override async _prepareContext(): Promise<Data> {
    this.#sheet ??= new (await import("./item-sheet.ts")).ItemSheet(this);
    return this.#sheet.context();
  }

  protected override _replaceHTML(result: Record<string, HTMLElement>, content: HTMLElement, options: Data): void {
    if (!this.#sheet?.redraw(result)) super._replaceHTML(result, content, options);
  }

  protected override async _onFirstRender(context: Data, options: Data): Promise<void> {
    await super._onFirstRender(context, options);
    this.#sheet?.listen();
  }

  protected override _onClickAction(event: MouseEvent, button: HTMLElement): void {
    void this.#sheet?.act(event, button);
  }

  protected override _toggleDisabled(disabled: boolean): void {
    super._toggleDisabled(disabled);
    this.#sheet?.enableLocal();
  }
}
