import { button, h, iconButton, setDragData } from "../dom.ts";
import { placeToken } from "./canvas.ts";

function row(entry) {
  const ondragstart = (event) => setDragData(event, entry.toDragData());
  const placeable = entry.documentName === "Actor" && game.user.isGM;
  return h(
    "li",
    { class: "directory-item", "data-entry-id": entry.id, draggable: "true", ondragstart },
    button(entry.name, () => entry.sheet?.render({ force: true }), { class: "entry-name" }),
    placeable && iconButton("location-dot", "Place token", () => placeToken(entry)),
  );
}

export class Directory {
  constructor(documentName) {
    this.documentName = documentName;
    this.element = h("section", { id: `${documentName.toLowerCase()}s` });
  }

  render() {
    const { documentName } = this;
    const collection = game.collections.get(documentName);
    const create = () => collection.documentClass.createDialog();
    const creator =
      game.user.isGM && iconButton("plus", `Create ${documentName}`, create, { "data-action": "createEntry" });
    const folders = game.folders.filter(({ type }) => type === documentName && game.user.isGM);
    this.element.replaceChildren(
      h("header", { class: "directory-header" }, h("h2", {}, `${documentName}s`), creator),
      h("ol", {}, [...folders, ...collection.filter(({ visible }) => visible)].map(row)),
    );
    Hooks.callAll(`render${documentName}Directory`, this, this.element, {}, {});
  }
}
