import { expandObject, getProperty, mergeObject } from "../../common/objects.ts";
import { ApplicationV2 } from "./application.ts";
import { FilePicker } from "./file-picker.ts";

async function submitDocument(event, form, formData, options = {}) {
  if (!this.isEditable) return;
  const { updateData, ...operation } = options;
  await this._processSubmitData(event, form, this._prepareSubmitData(event, form, formData, updateData), operation);
}

function editImage(_event, target) {
  if (target.nodeName !== "IMG") throw new Error("The editImage action is available only for IMG elements.");
  const path = target.dataset.edit;
  const callback = (file) => this.document.update({ [path]: file });
  return new FilePicker({ type: "image", current: getProperty(this.document._source, path), callback }).browse();
}

export class DocumentSheetV2 extends ApplicationV2 {
  static DEFAULT_OPTIONS = {
    id: "{id}",
    classes: ["sheet"],
    tag: "form",
    viewPermission: "LIMITED",
    editPermission: "OWNER",
    actions: { editImage },
    form: { handler: submitDocument },
  };

  _initializeApplicationOptions(given) {
    const uniqueId = `${this.constructor.name}-${given.document.uuid.replaceAll(".", "-")}`;
    return { ...super._initializeApplicationOptions(given), uniqueId };
  }

  get document() {
    return this.options.document;
  }

  get title() {
    const { documentName, type, name } = this.document;
    return `${game.i18n.localize(CONFIG[documentName].typeLabels[type] ?? documentName)}: ${name}`;
  }

  get isVisible() {
    return this.document.testUserPermission(game.user, this.options.viewPermission);
  }

  get isEditable() {
    return this.document.testUserPermission(game.user, this.options.editPermission);
  }

  _canRender() {
    if (!this.isVisible) throw new Error("You do not have permission to view this sheet.");
  }

  _configureRenderOptions(options) {
    super._configureRenderOptions(options);
    if (options.renderData?.name) options.window = { title: this.title, ...options.window };
  }

  async _prepareContext() {
    const { document, isEditable: editable, id: rootId } = this;
    return { document, source: document._source, fields: document.schema.fields, editable, user: game.user, rootId };
  }

  async _onFirstRender() {
    this.document.apps[this.id] = this;
  }

  async _onRender() {
    if (!this.isEditable) this._toggleDisabled(true);
  }

  _onClose() {
    Reflect.deleteProperty(this.document.apps, this.id);
  }

  _toggleDisabled(disabled) {
    for (const control of this.form.elements) if (control.closest(".window-content")) control.disabled = disabled;
  }

  _processFormData(_event, _form, formData) {
    return expandObject(formData.object);
  }

  _prepareSubmitData(event, form, formData, updateData?) {
    const data = mergeObject(this._processFormData(event, form, formData), updateData);
    return this.document.updateSource(data, { dryRun: true, diff: false });
  }

  async _processSubmitData(_event, _form, data, options?) {
    await this.document.update(data, options);
  }
}
