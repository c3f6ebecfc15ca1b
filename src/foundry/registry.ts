import type { Data, ModelClass } from "./data.ts";
import { SYSTEM } from "./settings.ts";

type Name = "ActiveEffect" | "Actor" | "ChatMessage" | "Combat" | "Item" | "Token";

const config = CONFIG as unknown as Record<Name, { documentClass: unknown; dataModels: Data }>;

export function registerDocuments(classes: Record<Name, unknown>): void {
  for (const [name, documentClass] of Object.entries(classes)) config[name as Name].documentClass = documentClass;
}

export function registerModels(name: Name, models: Record<string, ModelClass<object>>): void {
  Object.assign(config[name].dataModels, models);
}

export function registerSheet(document: typeof Actor | typeof Item, sheet: unknown, types: string[]): void {
  const sheets = foundry.applications.apps.DocumentSheetConfig as unknown as {
    registerSheet(document: unknown, scope: string, sheet: unknown, options: Data): void;
  };
  sheets.registerSheet(document, SYSTEM, sheet, { types, makeDefault: true, label: "FF.Title" });
}

export function registerBars(type: string, bar: string[]): void {
  Object.assign(CONFIG.Actor.trackableAttributes, { [type]: { bar, value: [] } });
}

/** Appended, since Foundry makes ordinary rolls from the first class in the list. */
export function registerRoll(rollClass: { prototype: Roll }): void {
  CONFIG.Dice.rolls.push(rollClass as typeof Roll);
}

export interface Enricher {
  id: string;
  pattern: RegExp;
  enricher(match: RegExpMatchArray): Promise<HTMLElement>;
  onRender(element: HTMLElement): void;
}

export function registerEnricher(enricher: Enricher): void {
  CONFIG.TextEditor.enrichers.push(enricher);
}

/** The options of a creation dialog, offering these types unless the caller named its own. */
export function offering<Options>(types: string[], options: Options): Options {
  return { types, ...options };
}
