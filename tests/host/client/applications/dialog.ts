import { cleanHTML, h, withHTML } from "../dom.ts";
import { ApplicationV2, PlainMixin } from "./application.ts";
import { FormDataExtended } from "./form-data.ts";

/** An element is trusted, but only its markup is kept: listeners on it are lost. */
function contentHTML(content = "") {
  if (typeof content === "string") return cleanHTML(content);
  if (content.tagName !== "DIV" || content.attributes.length) throw new Error("Dialog content must be a bare div.");
  return content.innerHTML;
}

export class DialogV2 extends PlainMixin(ApplicationV2) {
  static DEFAULT_OPTIONS = {
    id: "dialog-{id}",
    classes: ["dialog"],
    tag: "dialog",
    form: { closeOnSubmit: true },
  };

  static async wait({ rejectClose = false, close, render, renderOptions = {}, ...config } = {}) {
    return new Promise((resolve, reject) => {
      const submit = async (result, dialog) => {
        await config.submit?.(result, dialog);
        resolve(result);
      };
      const dialog = new this({ ...config, submit });
      dialog.#afterRender = () => render?.(new Event("render"), dialog);
      dialog.#afterClose = () => {
        const result = close?.(new Event("close"), dialog);
        if (rejectClose) reject(new Error("The dialog was dismissed."));
        else resolve(result ?? null);
      };
      dialog.render({ ...renderOptions, force: true }).catch(reject);
    });
  }

  static async confirm({ yes = {}, no = {}, buttons = [], ...config } = {}) {
    const choices = [
      { action: "yes", label: "Yes", callback: () => true, ...yes },
      { action: "no", label: "No", callback: () => false, default: !yes.default, ...no },
    ];
    return this.wait({ position: { width: 400 }, ...config, buttons: [...choices, ...buttons] });
  }

  static async prompt({ ok = {}, buttons = [], ...config } = {}) {
    const confirm = { action: "ok", label: "Confirm", default: true, ...ok };
    return this.wait({ position: { width: 400 }, ...config, buttons: [confirm, ...buttons] });
  }

  static async input({ ok = {}, ...config } = {}) {
    const callback = (_event, button) => new FormDataExtended(button.form).object;
    return this.prompt({ ...config, ok: { callback, ...ok } });
  }

  #afterRender;
  #afterClose;

  _initializeApplicationOptions(given) {
    const options = super._initializeApplicationOptions(given);
    if (!options.buttons?.length) throw new Error("A dialog needs at least one button.");
    const buttons = Object.fromEntries(options.buttons.map((button) => [button.action, button]));
    return { ...options, buttons, content: contentHTML(options.content) };
  }

  async _renderHTML() {
    const buttons = Object.values(this.options.buttons);
    const preferred = buttons.find((button) => button.default) ?? buttons[0];
    const controls = buttons.map(({ action, label, icon, type = "submit", disabled, class: classes }) =>
      h(
        "button",
        { type, disabled, class: classes, "data-action": action, autofocus: action === preferred.action },
        icon && h("i", { class: icon, inert: true }),
        h("span", {}, game.i18n.localize(label)),
      ),
    );
    const content = withHTML(h("div", { class: "dialog-content standard-form" }), this.options.content);
    const onsubmit = (event) => this._onSubmit(event.submitter, event);
    const attributes = { class: "dialog-form standard-form", autocomplete: "off", onsubmit };
    return [h("form", attributes, content, h("footer", { class: "form-footer" }, controls))];
  }

  /** As in Foundry, a button acts on its click, so the browser's own form validation never runs. */
  _onClickAction(event, target) {
    if (target.dataset.action in this.options.buttons) this._onSubmit(target, event);
  }

  async _onSubmit(target, event) {
    event.preventDefault();
    const { action, callback } = this.options.buttons[target?.dataset.action] ?? {};
    const controls = this.element.querySelectorAll(".form-footer button:enabled");
    for (const control of controls) control.disabled = true;
    const result = (await callback?.(event, target, this)) ?? action;
    await this.options.submit?.(result, this);
    for (const control of controls) control.disabled = false;
    return this.options.form.closeOnSubmit ? this.close({ submitted: true }) : this;
  }

  async _onFirstRender() {
    this.element.addEventListener("keydown", (event) => {
      if (event.key !== "Escape") return;
      event.preventDefault();
      this.close();
    });
    if (this.options.modal) this.element.showModal();
    else this.element.show();
  }

  async _postRender() {
    this.#afterRender?.();
    this.setPosition();
  }

  _onClose() {
    this.#afterClose?.();
  }
}
