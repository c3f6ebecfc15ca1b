// Everything that a system can reach by name.
import { _del, _replace } from "../common/changes.ts";
import * as objects from "../common/objects.ts";
import { ApplicationV2, instances } from "./applications/application.ts";
import { DialogV2 } from "./applications/dialog.ts";
import { DocumentSheetV2 } from "./applications/document-sheet.ts";
import { ActiveEffectConfig } from "./applications/effect-sheet.ts";
import { FilePicker } from "./applications/file-picker.ts";
import { FormDataExtended } from "./applications/form-data.ts";
import { HandlebarsApplicationMixin } from "./applications/handlebars-mixin.ts";
import { getTemplate, loadTemplates, renderTemplate } from "./applications/handlebars.ts";
import "./applications/prose-mirror.ts";
import { DocumentSheetConfig } from "./applications/sheet-config.ts";
import { ActorSheetV2, ItemSheetV2 } from "./applications/sheets.ts";
import { TextEditor } from "./applications/text-editor.ts";
import { CONFIG, CONST, documents } from "./config.ts";
import { Collection } from "./data/collection.ts";
import * as fields from "./data/fields.ts";
import { DataModel, TypeDataModel } from "./data/model.ts";
import { Roll } from "./dice/roll.ts";
import * as terms from "./dice/terms.ts";
import { Document } from "./documents/document.ts";
import { fromUuid, fromUuidSync } from "./documents/uuid.ts";
import { cleanHTML } from "./dom.ts";
import { Hooks } from "./hooks.ts";
import { i18n } from "./i18n.ts";
import { canvas } from "./interface/canvas.ts";
import { ChatLog } from "./interface/chat.ts";
import { ui } from "./interface/ui.ts";
import { forbid, strict } from "./strict.ts";
import { debounce, Semaphore } from "./timing.ts";

const RETIRED_GLOBALS = `renderTemplate loadTemplates getTemplate TextEditor DragDrop ContextMenu FormDataExtended
  DocumentSheetConfig FilePicker ChatLog Actors Items Dialog Application FormApplication ActorSheet ItemSheet
  mergeObject duplicate deepClone getProperty setProperty expandObject randomID Die NumericTerm OperatorTerm`;

const { deepClone, escapeHTML, expandObject, getProperty, hasProperty, isEmpty, mergeObject, randomID, setProperty } =
  objects;

function namespace(name, members) {
  const wrap = (member, key) => (objects.isPlain(member) ? namespace(`${name}.${key}`, member) : member);
  return strict(name, objects.mapValues(members, wrap));
}

const foundry = namespace("foundry", {
  CONST,
  abstract: { DataModel, Document, TypeDataModel },
  applications: {
    instances,
    api: { ApplicationV2, DialogV2, DocumentSheetV2, HandlebarsApplicationMixin },
    apps: { DocumentSheetConfig, FilePicker },
    handlebars: { getTemplate, loadTemplates, renderTemplate },
    sheets: { ActiveEffectConfig, ActorSheetV2, ItemSheetV2 },
    sidebar: { tabs: { ChatLog } },
    ux: { FormDataExtended, TextEditor },
  },
  data: { fields: { ...fields } },
  dice: { Roll, terms: { ...terms } },
  documents,
  helpers: { Hooks },
  utils: {
    ...{ deepClone, escapeHTML, expandObject, getProperty, hasProperty, isEmpty, mergeObject, randomID, setProperty },
    ...{ cleanHTML, Collection, debounce, fromUuid, fromUuidSync, Semaphore },
  },
});

const getDocumentClass = (name) => (name in CONFIG ? CONFIG[name].documentClass : undefined);

Object.assign(globalThis, documents, { foundry, canvas, ui, CONFIG, CONST, Hooks, Roll });
Object.assign(globalThis, { fromUuid, fromUuidSync, getDocumentClass, _del, _replace, _loc: i18n.localize });
Math.clamp = (value, min, max) => Math.min(Math.max(value, min), max);

forbid(globalThis, RETIRED_GLOBALS.split(/\s+/));
forbid(Math, ["clamped"]);

DocumentSheetConfig.registerSheet(documents.ActiveEffect, "core", ActiveEffectConfig);
