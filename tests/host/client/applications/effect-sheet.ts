import { CHANGE_TYPES } from "../documents/active-effect.ts";
import { h } from "../dom.ts";
import { PlainMixin } from "./application.ts";
import { DocumentSheetV2 } from "./document-sheet.ts";

function changeRow(change, index) {
  const named = (key) => ({ name: `system.changes.${index}.${key}`, "aria-label": key });
  const input = (key) => h("input", { ...named(key), type: "text", placeholder: key, value: change[key] });
  const select = (key, values) =>
    h(
      "select",
      named(key),
      values.map((value) => h("option", { selected: value === change[key] }, value)),
    );
  const controls = [
    input("key"),
    select("type", Object.keys(CHANGE_TYPES)),
    input("value"),
    select("phase", ["initial", "final"]),
  ];
  return h("div", { class: "form-group" }, controls);
}

/** There is always one spare row, and a row without a key is dropped. */
export class ActiveEffectConfig extends PlainMixin(DocumentSheetV2) {
  static DEFAULT_OPTIONS = {
    classes: ["active-effect-config"],
    position: { width: 560 },
    window: { contentClasses: ["standard-form"] },
    form: { closeOnSubmit: true },
  };

  async _renderHTML({ source }) {
    return [
      h("label", {}, "Name", h("input", { type: "text", name: "name", value: source.name })),
      h("label", {}, "Disabled", h("input", { type: "checkbox", name: "disabled", checked: source.disabled })),
      ...[...source.system.changes, { type: "add" }].map(changeRow),
      h("button", { type: "submit" }, "Save"),
    ];
  }

  _processFormData(event, form, formData) {
    const data = super._processFormData(event, form, formData);
    return { ...data, system: { changes: Object.values(data.system.changes).filter(({ key }) => key) } };
  }
}
