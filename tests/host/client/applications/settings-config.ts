import { BooleanField, NumberField } from "../data/fields.ts";
import { h } from "../dom.ts";
import { ApplicationV2, PlainMixin } from "./application.ts";

const listed = () =>
  [...game.settings.settings.values()].filter(
    ({ config, scope }) => config && (scope !== "world" || game.user.can("SETTINGS_MODIFY")),
  );

function control({ id: name, namespace, key, type, choices = type?.choices }) {
  const value = game.settings.get(namespace, key);
  if (type === Boolean || type instanceof BooleanField) return h("input", { name, type: "checkbox", checked: value });
  if (!choices)
    return h("input", { name, value, type: type === Number || type instanceof NumberField ? "number" : "text" });
  const options = Object.entries(typeof choices === "function" ? choices() : choices).map(([choice, label]) =>
    h("option", { value: choice, selected: choice === String(value) }, game.i18n.localize(label)),
  );
  return h("select", { name }, options);
}

function row(setting) {
  const label = h("label", {}, game.i18n.localize(setting.name ?? setting.key), control(setting));
  return h("div", {}, label, setting.hint && h("p", { class: "hint" }, game.i18n.localize(setting.hint)));
}

async function save(_event, _form, { object }) {
  for (const [id, value] of Object.entries(object)) {
    const { namespace, key } = game.settings.settings.get(id);
    if (value !== game.settings.get(namespace, key)) await game.settings.set(namespace, key, value);
  }
}

export class SettingsConfig extends PlainMixin(ApplicationV2) {
  static DEFAULT_OPTIONS = {
    id: "settings-config",
    tag: "form",
    position: { width: 560 },
    window: { title: "Settings", contentClasses: ["standard-form"] },
    form: { handler: save, closeOnSubmit: true },
  };

  async _renderHTML() {
    return [
      h("div", { class: "standard-form scrollable" }, listed().map(row)),
      h("button", { type: "submit" }, "Save"),
    ];
  }
}
