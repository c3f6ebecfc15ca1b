import { h } from "../dom.ts";
import { DialogV2 } from "./dialog.ts";

export async function createDialog(Class, data, createOptions, { types } = {}) {
  const { documentName } = Class;
  const offered = Class.TYPES.filter((type) => type !== "base" && (!types || types.includes(type)));
  const label = (type) => game.i18n.localize(CONFIG[documentName].typeLabels[type]);
  const options = offered.map((type) => h("option", { value: type, selected: type === data.type }, label(type)));
  const content = h(
    "div",
    {},
    h("label", {}, "Name", h("input", { type: "text", name: "name", value: data.name, autofocus: true })),
    options.length > 0 && h("label", {}, "Type", h("select", { name: "type" }, options)),
  );
  const answer = await DialogV2.input({ window: { title: `Create ${documentName}` }, content });
  if (!answer) return null;
  const name = answer.name.trim() || (answer.type ? label(answer.type) : documentName);
  return Class.create({ ...data, ...answer, name }, { renderSheet: true, ...createOptions });
}

export function deleteDialog(document, options) {
  return DialogV2.confirm({
    window: { title: `Delete ${document.documentName}: ${document.name}` },
    content: "<p>This cannot be undone.</p>",
    yes: { callback: () => document.delete() },
    ...options,
  });
}
