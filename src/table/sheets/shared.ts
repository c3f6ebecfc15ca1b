import { type Data, stored } from "../../foundry/data.ts";
import { update } from "../../foundry/documents.ts";
import { SYSTEM } from "../../foundry/settings.ts";
import { openSheet } from "../../foundry/windows.ts";
import { attempt } from "../refusal.ts";
import { rulesetOf } from "../rulesets.ts";
import { partialsLoaded } from "../templates.ts";
import { save, type Sheet } from "./edits.ts";
import { effectRows, effectsOf } from "./effects.ts";

type Handler<S> = (sheet: S, button: HTMLElement, event: MouseEvent) => unknown;

/** Sheet actions for owners alone: Foundry does not check who clicked. */
export function ownerActions<S extends Sheet>(handlers: Record<string, Handler<S>>): Data {
  const guard = (handler: Handler<S>) =>
    async function (this: S, event: MouseEvent, button: HTMLElement): Promise<void> {
      if (this.isEditable) await attempt(() => handler(this, button, event));
    };
  return Object.fromEntries(Object.entries(handlers).map(([name, handler]) => [name, guard(handler)]));
}

function onEffect(handle: (effect: ActiveEffect, sheet: Sheet) => Promise<void>): Handler<Sheet> {
  return async (sheet, { dataset }) => {
    const effect = effectsOf(sheet.document).find(({ uuid }) => uuid === dataset.effect);
    if (effect) await handle(effect, sheet);
  };
}

async function pickPortrait(sheet: Sheet): Promise<void> {
  const callback = (img: string): void => void save(sheet, () => update(sheet.document, { img }));
  const current = sheet.document.img ?? undefined;
  await new foundry.applications.apps.FilePicker.implementation({ type: "image", current, callback }).browse();
}

export const SHEET_OPTIONS = {
  classes: [SYSTEM, "ff-sheet"],
  window: { resizable: true },
  // Each control saves itself, which leaves nothing for Enter to submit.
  form: { handler: (): undefined => undefined },
};

export const SHEET_ACTIONS = ownerActions<Sheet>({
  pickPortrait,
  addEffect: async (sheet) => (await import("../dialogs/items.ts")).addEffect(sheet.document, sheet),
  toggleEffect: onEffect((effect, sheet) => save(sheet, () => update(effect, { disabled: !effect.disabled }))),
  editEffect: onEffect(openSheet),
  deleteEffect: onEffect(async (effect, sheet) => (await import("../dialogs/items.ts")).deleteEffect(effect, sheet)),
});

/** What both kinds of sheet show. A Limited user gets the name and portrait, and nothing else is even drawn. */
export async function sheetContext(sheet: Sheet, textPath: string, rest: () => Data): Promise<Data> {
  const { document, isEditable: editable, id: rootId } = sheet;
  await partialsLoaded();
  const { name, img, type, documentName } = document;
  const identity = { name, img, type, rootId, editable, game: rulesetOf(document)?.id };
  if (!document.testUserPermission(game.user, "OBSERVER")) return { ...identity, limited: true };

  const saved = String(stored(document, textPath));
  const options = { secrets: document.isOwner, relativeTo: document };
  const enriched = await foundry.applications.ux.TextEditor.implementation.enrichHTML(saved, options);
  const text = { name: textPath, saved, enriched };
  return {
    ...identity,
    uuid: document.uuid,
    typeLabel: `TYPES.${documentName}.${type}`,
    text,
    effects: effectRows(document),
    ...rest(),
  };
}
