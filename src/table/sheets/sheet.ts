import { type Data, stored } from "../../foundry/data.ts";
import { type Editable, update } from "../../foundry/documents.ts";
import { type DocumentWindow, openSheet } from "../../foundry/windows.ts";
import { addEffect, deleteEffect } from "../dialogs/items.ts";
import { morphParts } from "../morph.ts";
import { enqueue } from "../queue.ts";
import { attempt } from "../refusal.ts";
import { rulesetOf } from "../rulesets.ts";
import { partialsLoaded } from "../templates.ts";
import { saveControl, selectNumber } from "./edits.ts";
import { effectRows, effectsOf } from "./effects.ts";

export type Actions = Record<string, (button: HTMLElement, event: MouseEvent) => unknown>;

/** What the sheets of actors and items share: a name, a portrait, effects and some rich text. */
export abstract class Sheet<Document extends Actor | Item = Actor | Item> {
  readonly window: DocumentWindow<Document>;
  protected abstract readonly textPath: string;

  constructor(window: DocumentWindow<Document>) {
    this.window = window;
  }

  get document(): Document {
    return this.window.document;
  }

  /** The rest of what an Observer is shown. */
  protected abstract contents(): Data;

  /** A Limited user gets the name and portrait, and nothing else is even drawn. */
  async context(): Promise<Data> {
    const document: Actor | Item = this.document;
    const { name, img, type, uuid, documentName } = document;
    await partialsLoaded();
    const identity = {
      name,
      img,
      rootId: this.window.id,
      editable: this.window.isEditable,
      game: rulesetOf(document)?.id,
    };
    if (!document.testUserPermission(game.user, "OBSERVER")) return { ...identity, limited: true };

    const saved = String(stored(document, this.textPath));
    const options = { secrets: document.isOwner, relativeTo: document };
    const enriched = await foundry.applications.ux.TextEditor.implementation.enrichHTML(saved, options);
    const text = { name: this.textPath, saved, enriched };
    return {
      ...identity,
      uuid,
      text,
      typeLabel: `TYPES.${documentName}.${type}`,
      effects: effectRows(document),
      ...this.contents(),
    };
  }

  redraw(result: Record<string, HTMLElement>): boolean {
    return morphParts(this.window, result);
  }

  listen(): void {
    this.window.element.addEventListener("change", (event) => void saveControl(this, event));
    this.window.element.addEventListener("focusin", selectNumber);
  }

  /** Observers can still filter a list, read an item and follow a link. */
  enableLocal(): void {
    for (const control of this.window.element.querySelectorAll("[data-local]")) control.removeAttribute("disabled");
  }

  /** Foundry does not check who clicked. Buttons marked `data-local` change nothing, and are for everyone. */
  async act(event: MouseEvent, button: HTMLElement): Promise<void> {
    if (event.button !== 0 || (!this.window.isEditable && !("local" in button.dataset))) return;
    // A double click rolls, or asks, once. Only a toggle means something twice.
    if (event.detail > 1 && !button.matches("[aria-pressed], [aria-checked]")) return;
    await attempt(() => this.actions()[button.dataset.action ?? ""]?.(button, event));
  }

  /** Writes in turn with the actor's other changes, so that a roll made next waits for this one. */
  async save<Result>(write: () => Promise<Result>): Promise<Result | undefined> {
    const document: Actor | Item = this.document;
    if (!this.window.isEditable) return undefined;
    return attempt(() => enqueue(document instanceof Item ? (document.actor ?? document) : document, write));
  }

  /** The document and path that a control's name points to: `items.<id>.<path>` is on one of the actor's items. */
  resolve(name: string): { target?: Editable; path: string } {
    const document: Actor | Item = this.document;
    const [, id, path] = /^items\.(\w+)\.(.+)$/.exec(name) ?? [];
    return id && path && document instanceof Actor
      ? { target: document.items.get(id), path }
      : { target: document, path: name };
  }

  protected actions(): Actions {
    const onEffect =
      (handle: (effect: ActiveEffect) => Promise<void>) =>
      ({ dataset }: HTMLElement): unknown => {
        const effect = effectsOf(this.document).find(({ uuid }) => uuid === dataset.effect);
        return effect && handle(effect);
      };
    return {
      pickPortrait: () => this.#pickPortrait(),
      addEffect: () => addEffect(this.document, this.window),
      toggleEffect: onEffect((effect) => this.save(() => update(effect, { disabled: !effect.disabled }))),
      editEffect: onEffect(openSheet),
      deleteEffect: onEffect((effect) => deleteEffect(effect, this.window)),
    };
  }

  async #pickPortrait(): Promise<void> {
    const callback = (img: string): void => void this.save(() => update(this.document, { img }));
    const current = this.document.img ?? undefined;
    await new foundry.applications.apps.FilePicker.implementation({ type: "image", current, callback }).browse();
  }
}
