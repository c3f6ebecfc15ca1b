import { h } from "../dom.ts";
import { DialogV2 } from "./dialog.ts";

/** There are no files to browse here, so it asks for a path. */
export class FilePicker {
  static get implementation() {
    return FilePicker;
  }

  constructor(options = {}) {
    this.options = options;
  }

  async browse() {
    const { current, callback } = this.options;
    const content = h("div", {}, h("label", {}, "Path", h("input", { type: "text", name: "file", value: current })));
    const ok = { callback: (_event, button) => callback?.(button.form.elements.file.value, this) };
    void DialogV2.prompt({ classes: ["file-picker"], window: { title: "Choose a file" }, content, ok });
    return this;
  }
}
