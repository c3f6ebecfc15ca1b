import { deepClone } from "../../common/objects.ts";
import { h, withHTML } from "../dom.ts";
import { loadTemplates, renderTemplate } from "./handlebars.ts";

const within = (part, selector) => (selector ? part.querySelector(selector) : part);

/** Only an element with an id or a name can be found again. */
function focusSelector(part) {
  const focused = part.querySelector(":focus");
  if (focused?.id) return `#${CSS.escape(focused.id)}`;
  return focused?.name ? `${focused.tagName}[name="${CSS.escape(focused.name)}"]` : undefined;
}

export const HandlebarsApplicationMixin = (Base) =>
  class HandlebarsApplication extends Base {
    static PARTS = {};

    #descriptors = {};
    #parts = {};

    get parts() {
      return this.#parts;
    }

    _configureRenderParts() {
      return deepClone(this.constructor.PARTS);
    }

    _configureRenderOptions(options) {
      super._configureRenderOptions(options);
      this.#descriptors = this._configureRenderParts(options);
      options.parts ??= Object.keys(this.#descriptors);
    }

    async _preRender(context, options) {
      await super._preRender(context, options);
      const parts = options.parts.map((id) => this.#descriptors[id]);
      await loadTemplates(parts.flatMap(({ template, templates = [] }) => [template, ...templates]));
    }

    async _preparePartContext(partId, context) {
      return Object.assign(context, { partId: `${this.id}-${partId}` });
    }

    async _renderHTML(context, options) {
      const rendered = {};
      for (const id of options.parts) {
        const { template, root, classes = [] } = this.#descriptors[id];
        const holder = withHTML(
          h("div"),
          await renderTemplate(template, await this._preparePartContext(id, context, options)),
        );
        if (!root && holder.childElementCount !== 1)
          throw new Error(`Template part "${id}" must render a single HTML element.`);
        rendered[id] = root ? holder : holder.firstElementChild;
        rendered[id].dataset.applicationPart = id;
        rendered[id].classList.add(...classes);
      }
      return rendered;
    }

    _replaceHTML(result, content, options) {
      for (const [id, element] of Object.entries(result)) {
        const { root } = this.#descriptors[id];
        const prior = root ? content : content.querySelector(`[data-application-part="${id}"]`);
        const state = {};
        if (prior) this._preSyncPartState(id, element, prior, state);
        if (root) content.replaceChildren(...element.childNodes);
        else if (prior) prior.replaceWith(element);
        else content.append(element);
        this.#parts[id] = root ? content : element;
        if (prior) this._syncPartState(id, this.#parts[id], prior, state);
        this._attachPartListeners(id, this.#parts[id], options);
      }
    }

    _preSyncPartState(id, _element, prior, state) {
      const { scrollable = [] } = this.#descriptors[id];
      state.focus = focusSelector(prior);
      state.scrollPositions = scrollable.map((selector) => [selector, within(prior, selector)?.scrollTop]);
    }

    _syncPartState(_id, element, _prior, { focus, scrollPositions }) {
      if (focus) element.querySelector(focus)?.focus();
      for (const [selector, top] of scrollPositions) within(element, selector)?.scrollTo({ top });
    }

    _attachPartListeners() {}

    _onClose(options) {
      super._onClose(options);
      this.#parts = {};
    }
  };
