import type { Data } from "./data.ts";

/** The part of a Handlebars `ApplicationV2` that we call or override, as v14 has it. */
export declare class Window {
  constructor(options?: Data);
  static DEFAULT_OPTIONS: Data;
  static PARTS: Record<string, { template: string }>;
  get id(): string;
  get element(): HTMLElement;
  get parts(): Record<string, HTMLElement | undefined>;
  get rendered(): boolean;
  render(options?: { force: boolean }): Promise<this>;
  renderChild(child: Window): Promise<Window>;
  close(): Promise<this>;
  protected _prepareContext(options: Data): Promise<Data>;
  protected _replaceHTML(result: Record<string, HTMLElement>, content: HTMLElement, options: Data): void;
  protected _attachFrameListeners(): void;
  protected _onClickAction(event: MouseEvent, target: HTMLElement): void;
  protected _onFirstRender(context: Data, options: Data): Promise<void>;
  protected _onClose(options: Data): void;
}

export declare class DocumentWindow<Document> extends Window {
  constructor(options: Data & { document: Document });
  get document(): Document;
  get isEditable(): boolean;
  protected _toggleDisabled(disabled: boolean): void;
}

export declare class ActorSheetV2 extends DocumentWindow<Actor> {
  protected _onDragStart(event: DragEvent): Promise<void>;
  protected _onDropItem(event: DragEvent, item: Item): Promise<Item | null>;
}

const { api, sheets } = foundry.applications;

export const BaseWindow = api.HandlebarsApplicationMixin(api.ApplicationV2) as unknown as typeof Window;
export const BaseActorSheet = api.HandlebarsApplicationMixin(sheets.ActorSheetV2) as unknown as typeof ActorSheetV2;
export const BaseItemSheet = api.HandlebarsApplicationMixin(
  sheets.ItemSheetV2,
) as unknown as typeof DocumentWindow<Item>;

export async function openSheet(document: Actor | Item | ActiveEffect): Promise<void> {
  await (document.sheet as unknown as Window | null)?.render({ force: true });
}
