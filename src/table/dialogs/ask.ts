import type { Data } from "../../foundry/data.ts";
import { SYSTEM } from "../../foundry/settings.ts";
import { BaseWindow, type Window } from "../../foundry/windows.ts";
import { isControl } from "../dom.ts";
import { type Field, textOf, type Values } from "../fields.ts";
import { morphParts, release } from "../morph.ts";
import { attempt } from "../refusal.ts";
import { partialsLoaded, templatePath } from "../templates.ts";

export interface Question<Answer> {
  title: string;
  button: string;
  /** Marks a button that destroys something. */
  danger?: boolean;
  game?: string;
  width?: number;
  values?: Values;
  /** What to show for what has been typed so far. `body` names a partial to draw in place of the fields. */
  view(values: Values): Data & { fields?: Field[]; body?: string; text?: string[]; problem?: string };
  /** The values that a button with `data-pick` sets. */
  pick?(choice: string, values: Values): Values;
  /** The dialog stays open, with all that was typed, if this throws. */
  submit(values: Values): Answer | Promise<Answer>;
}

/** A form that redraws as the user types. */
class Prompt<Answer> extends BaseWindow {
  static override DEFAULT_OPTIONS = { tag: "form", classes: [SYSTEM, "ff-dialog"] };
  static override PARTS = { dialog: { template: templatePath("table/dialog") } };

  readonly #question: Question<Answer>;
  readonly #resolve: (answer?: Answer) => void;
  readonly #values: Values;
  #isSubmitting = false;
  #isDrawingDue = false;

  constructor(question: Question<Answer>, resolve: (answer?: Answer) => void) {
    super({
      window: { title: question.title },
      position: { width: question.width ?? 400 },
      form: { handler: () => this.#submit() },
      actions: {
        pick: (_: Event, { dataset }: HTMLElement) => this.#pick(dataset.pick ?? ""),
        cancel: () => this.close(),
      },
    });
    this.#question = question;
    this.#resolve = resolve;
    this.#values = { ...question.values };
  }

  protected override async _prepareContext(): Promise<Data> {
    await partialsLoaded();
    this.#isDrawingDue = false;
    const { button, danger, game } = this.#question;
    const view = this.#question.view(this.#values);
    const fields = view.fields?.map((field) => ({ ...field, value: this.#values[field.name] ?? field.value }));
    return { ...view, fields, button, danger, game, rootId: this.id };
  }

  protected override _replaceHTML(result: Record<string, HTMLElement>, content: HTMLElement, options: Data): void {
    if (!morphParts(this, result)) super._replaceHTML(result, content, options);
  }

  protected override _attachFrameListeners(): void {
    super._attachFrameListeners();
    this.element.addEventListener("input", ({ target }) => {
      if (isControl(target)) this.#values[target.name] = textOf(target);
      // Keys that are pressed while one drawing waits its turn need no drawing of their own.
      if (!this.#isDrawingDue) void this.render();
      this.#isDrawingDue = true;
    });
  }

  protected override async _onFirstRender(context: Data, options: Data): Promise<void> {
    await super._onFirstRender(context, options);
    const first = (selector: string): HTMLElement | null => this.parts.dialog?.querySelector(selector) ?? null;
    (first("[autofocus]") ?? first(".ff-fields :is(input, select)") ?? first("button"))?.focus();
  }

  protected override _onClose(options: Data): void {
    super._onClose(options);
    this.#resolve();
  }

  async #pick(choice: string): Promise<void> {
    Object.assign(this.#values, this.#question.pick?.(choice, this.#values));
    // Safari leaves the focus in an input when a button is clicked.
    for (const input of this.element.querySelectorAll("input")) release(input);
    await this.render();
  }

  async #submit(): Promise<void> {
    if (this.#isSubmitting) return;
    this.#isSubmitting = true;
    const done = await attempt(async () => ({ answer: await this.#question.submit(this.#values) }));
    if (!done) {
      this.#isSubmitting = false;
      return;
    }
    this.#resolve(done.answer);
    await this.close();
  }
}

/** Asks the user, in the opener's window if it is detached. Gives nothing if they close the dialog. */
export function ask<Answer>(question: Question<Answer>, opener?: Window): Promise<Answer | undefined> {
  return new Promise((resolve, reject) => {
    const prompt = new Prompt(question, resolve);
    (opener ? opener.renderChild(prompt) : prompt.render({ force: true })).catch(reject);
  });
}
