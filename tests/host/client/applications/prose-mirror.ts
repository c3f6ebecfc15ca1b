import { cleanHTML, h, iconButton, withHTML } from "../dom.ts";

/** A bare editable area with the form behaviour of Foundry's rich text editor. */
class ProseMirrorElement extends HTMLElement {
  static formAssociated = true;
  static observedAttributes = ["open", "disabled"];

  #internals = this.attachInternals();
  #value;
  #enriched;
  #editor = null;

  connectedCallback() {
    this.#value ??= this.getAttribute("value") ?? "";
    this.#enriched ??= this.innerHTML;
    this.removeAttribute("value");
    this.#draw();
  }

  attributeChangedCallback(_name, before, after) {
    if (this.#enriched !== undefined && before !== after) this.#draw();
  }

  get form() {
    return this.#internals.form;
  }

  get name() {
    return this.getAttribute("name");
  }

  get value() {
    return this.#editor?.innerHTML ?? this.#value ?? this.getAttribute("value");
  }

  set value(html) {
    this.#value = html;
    if (this.#editor) this.#editor.innerHTML = cleanHTML(html);
    this.dispatchEvent(new Event("change", { bubbles: true }));
  }

  get open() {
    return this.hasAttribute("open") || !this.hasAttribute("toggled");
  }

  set open(open) {
    this.toggleAttribute("open", open);
  }

  get disabled() {
    return this.hasAttribute("disabled");
  }

  set disabled(disabled) {
    this.toggleAttribute("disabled", disabled);
  }

  isDirty() {
    return this.value !== this.#value;
  }

  save() {
    const changed = this.isDirty();
    this.#value = this.value;
    this.open = false;
    if (changed) this.dispatchEvent(new Event("change", { bubbles: true }));
  }

  #edit() {
    this.open = true;
    this.#editor.focus();
  }

  #draw() {
    const { open, disabled } = this;
    const editing = open && { contenteditable: String(!disabled), role: "textbox", "aria-label": "Text" };
    const html = open ? cleanHTML(this.value) : this.#enriched;
    const content = withHTML(h("div", { class: "editor-content", ...editing }), html);
    const control = open
      ? iconButton("floppy-disk", "Save", () => this.save(), { disabled, "data-action": "save" })
      : iconButton("pen-to-square", "Edit", () => this.#edit(), { disabled, class: "toggle" });
    this.#editor = open ? content : null;
    this.classList.toggle("active", open);
    this.classList.toggle("inactive", !open);
    this.replaceChildren(content, control);
  }
}

customElements.define("prose-mirror", ProseMirrorElement);
