import { deepClone, isPlain } from "../../common/objects.ts";
import { Semaphore, track } from "../timing.ts";
import { FormDataExtended } from "./form-data.ts";
import { buildFrame, nextZIndex, place } from "./frame.ts";

export const instances = new Map();

const STATES = { ERROR: -3, CLOSING: -2, CLOSED: -1, NONE: 0, RENDERING: 1, RENDERED: 2 };

let lastId = 0;

function mergeOptions(target, source) {
  for (const [key, value] of Object.entries(source)) {
    if (Array.isArray(value) && Array.isArray(target[key])) target[key].push(...value);
    else if (isPlain(value) && isPlain(target[key])) mergeOptions(target[key], value);
    else target[key] = deepClone(value);
  }
  return target;
}

export class ApplicationV2 {
  static RENDER_STATES = STATES;

  static DEFAULT_OPTIONS = {
    id: "app-{id}",
    classes: [],
    tag: "div",
    window: {
      frame: true,
      positioned: true,
      title: "",
      resizable: false,
      controls: [],
      contentTag: "section",
      contentClasses: [],
    },
    actions: {},
    form: { handler: undefined, submitOnChange: false, closeOnSubmit: false },
    position: { width: "auto", height: "auto" },
  };

  static *inheritanceChain() {
    yield this;
    if (this !== ApplicationV2) yield* Object.getPrototypeOf(this).inheritanceChain();
  }

  #state = STATES.NONE;
  #queue = new Semaphore();
  #frame = null;
  #parent = null;
  #children = new Map();

  constructor(options = {}) {
    this.options = Object.freeze(this._initializeApplicationOptions(options));
    this.position = { ...this.options.position };
  }

  _initializeApplicationOptions(options) {
    const classes = [...this.constructor.inheritanceChain()].filter((Class) => Object.hasOwn(Class, "DEFAULT_OPTIONS"));
    const merged = [...classes.reverse().map((Class) => Class.DEFAULT_OPTIONS), options].reduce(mergeOptions, {});
    return { ...merged, classes: [...new Set(merged.classes)], uniqueId: String(++lastId) };
  }

  get id() {
    return this.options.id.replace("{id}", this.options.uniqueId);
  }

  get title() {
    return game.i18n.localize(this.options.window.title);
  }

  get element() {
    return this.#frame?.element ?? null;
  }

  get window() {
    return { ...this.#frame };
  }

  get form() {
    return this.options.tag === "form" ? this.element : null;
  }

  get hasFrame() {
    return this.options.window.frame;
  }

  get state() {
    return this.#state;
  }

  get rendered() {
    return this.#state === STATES.RENDERED;
  }

  get parent() {
    return this.#parent;
  }

  get children() {
    return this.#children;
  }

  async render(options = {}, legacyOptions = {}) {
    const given = typeof options === "boolean" ? { ...legacyOptions, force: options } : { ...options };
    return track(this.#queue.add(() => this.#render(given)));
  }

  async #render(options) {
    const isFirstRender = (options.isFirstRender = !this.#frame);
    if ((isFirstRender && !options.force) || !this.#mayRender(options)) return this;
    this._configureRenderOptions(options);
    const context = await this._prepareContext(options);
    if (isFirstRender) await this._preFirstRender(context, options);
    await this._preRender(context, options);

    this.#state = STATES.RENDERING;
    try {
      await this.#draw(context, options);
    } catch (error) {
      this.#state = STATES.ERROR;
      throw error;
    }
    this.#state = STATES.RENDERED;

    if (isFirstRender) await this._onFirstRender(context, options);
    this.setPosition(options.position);
    if (options.force) this.bringToFront();
    await this._onRender(context, options);
    this.#callHooks("render", this.element, context, options);
    await this._postRender(context, options);
    return this;
  }

  #mayRender(options) {
    try {
      return this._canRender(options) !== false;
    } catch (error) {
      ui.notifications.warn(error.message);
      return false;
    }
  }

  async #draw(context, options) {
    if (options.isFirstRender) {
      this.#frame = buildFrame(this);
      this._attachFrameListeners();
    }
    instances.set(this.id, this);
    this._replaceHTML(await this._renderHTML(context, options), this.#frame.content, options);
    if (this.hasFrame && options.window?.title !== undefined) this.#frame.title.textContent = options.window.title;
    if (this.element.isConnected) return;
    document.getElementById(this.id)?.remove();
    document.body.append(this.element);
  }

  #callHooks(event, ...args) {
    for (const { name } of this.constructor.inheritanceChain()) Hooks.callAll(`${event}${name}`, this, ...args);
  }

  async renderChild(app, options = {}) {
    app.#parent?.children.delete(app.id);
    app.#parent = this;
    this.#children.set(app.id, app);
    return app.render({ force: true, ...options });
  }

  async close(options = {}) {
    return track(this.#queue.add(() => this.#close(options)));
  }

  async #close(options) {
    if (!this.#frame) return this;
    await this._preClose(options);
    this.#state = STATES.CLOSING;
    for (const child of this.#children.values()) child.close();
    this.#parent?.children.delete(this.id);
    this.element.remove();
    this.#frame = null;
    instances.delete(this.id);
    this.#state = STATES.CLOSED;
    this._onClose(options);
    this.#callHooks("close");
    return this;
  }

  setPosition(position = {}) {
    Object.assign(this.position, position);
    if (this.element && this.options.window.positioned) place(this.element, this.position);
    return this.position;
  }

  bringToFront() {
    this.element.style.zIndex = nextZIndex();
  }

  async submit(options = {}) {
    const event = new SubmitEvent("submit");
    return this.options.form.handler.call(this, event, this.form, new FormDataExtended(this.form), options);
  }

  /** The title is drawn once. A subclass asks for it again through `options.window`. */
  _configureRenderOptions(options) {
    if (options.isFirstRender) options.window = { title: this.title, ...options.window };
  }

  _attachFrameListeners() {
    const { element } = this;
    element.addEventListener("pointerdown", () => this.element && this.bringToFront(), { capture: true });
    for (const type of ["click", "auxclick"]) element.addEventListener(type, (event) => this.#onClick(event));
    if (this.options.tag !== "form") return;
    element.addEventListener("submit", (event) => this._onSubmitForm(this.options.form, event));
    element.addEventListener("change", (event) => this._onChangeForm(this.options.form, event));
  }

  #onClick(event) {
    const target = event.target.closest("[data-action]");
    if (!target) return;
    const { action } = target.dataset;
    if (action === "close") return void this.close();
    if (action === "tab") throw new Error("Core's tabs are not implemented by the stand-in.");
    const entry = this.options.actions[action];
    if (!entry) return this._onClickAction(event, target);
    const { handler = entry, buttons = [0] } = entry;
    if (buttons.includes(event.button)) handler.call(this, event, target);
  }

  _onChangeForm(config, event) {
    if (config.submitOnChange) this._onSubmitForm(config, event);
  }

  async _onSubmitForm({ handler, closeOnSubmit }, event) {
    event.preventDefault();
    const form = event.currentTarget;
    try {
      await handler?.call(this, event, form, new FormDataExtended(form));
    } catch (error) {
      return void ui.notifications.error(error.message);
    }
    if (closeOnSubmit) await this.close({ submitted: true });
  }

  async _prepareContext() {
    return {};
  }

  _getHeaderControls() {
    return [...this.options.window.controls];
  }

  _canRender() {}
  async _preFirstRender() {}
  async _preRender() {}
  async _onFirstRender() {}
  async _onRender() {}
  async _postRender() {}
  async _preClose() {}
  _onClose() {}
  _onClickAction() {}
}

/** For the stand-in's own windows, whose `_renderHTML` gives a list of elements. */
export const PlainMixin = (Base) =>
  class PlainApplication extends Base {
    _replaceHTML(elements, content) {
      content.replaceChildren(...elements);
    }
  };
