// The requesting page's half of a write: clean, validate, offer the chance to cancel, then ask the server.
import { expandObject, getProperty, isEmpty, setProperty } from "../../common/objects.ts";
import { cleanHTML } from "../dom.ts";
import { write } from "../socket.ts";
import { forbidOptions } from "../strict.ts";
import { findChild } from "./uuid.ts";

/** Foundry does this on its server. Ours has no DOM, so it is done as the data leaves the page. */
function sanitize(document, data) {
  const declared = game.system.documentTypes[document.documentName]?.[document.type]?.htmlFields ?? [];
  for (const path of [...document.constructor.htmlFields, ...declared.map((field) => `system.${field}`)]) {
    const html = getProperty(data, path);
    if (typeof html === "string") setProperty(data, path, cleanHTML(html));
  }
  for (const [name, collection] of Object.entries(document.collections)) {
    for (const entry of data[name] ?? []) if (collection.has(entry._id)) sanitize(collection.get(entry._id), entry);
  }
  return data;
}

/** Invalid data is reported and skipped; it does not reject. */
function unlessInvalid(attempt) {
  try {
    return attempt();
  } catch (error) {
    ui.notifications.error(`Validation errors: ${error.message}`);
  }
}

async function isAllowed(document, step, ...args) {
  if ((await document[`_pre${step}`](...args, game.user)) === false) return false;
  return args.at(-1).noHook || Hooks.call(`pre${step}${document.documentName}`, document, ...args, game.user.id);
}

function begin(options, defaults) {
  forbidOptions(options, "temporary", "rollMode");
  if (options.pack || options.recursive === false)
    throw new Error("pack and recursive are not implemented by the stand-in.");
  return { parent: null, pack: null, render: true, ...defaults, ...options };
}

function existing({ documentName }, parent, id) {
  const document = findChild(parent, documentName, id);
  if (!document) throw new Error(`${documentName} "${id}" does not exist!`);
  return document;
}

function send(action, { documentName }, entries, operation) {
  if (!entries.length) return [];
  const options = { ...operation, parent: undefined, data: undefined, updates: undefined };
  return write({ action, type: documentName, parentUuid: operation.parent?.uuid, entries, options });
}

export async function requestCreate(Class, list, options) {
  const operation = begin(options, { data: list });
  const documents = [];
  for (const given of list) {
    const data = expandObject(given.toObject?.() ?? given);
    if (!operation.keepId) delete data._id;
    const document = unlessInvalid(() => new Class(data, { parent: operation.parent }));
    if (document && (await isAllowed(document, "Create", data, operation))) documents.push(document);
  }
  if (!documents.length || (await Class._preCreateOperation(documents, operation, game.user)) === false) return [];
  const entries = documents.map((document) => sanitize(document, document.toObject()));
  return send("create", Class, entries, operation);
}

export async function requestUpdate(Class, list, options) {
  const operation = begin(options, { diff: true, updates: [] });
  const documents = [];
  for (const given of list) {
    const document = existing(Class, operation.parent, given._id);
    const changes = expandObject(given);
    if (!(await isAllowed(document, "Update", changes, operation))) continue;
    const changed = unlessInvalid(() => document.updateSource(changes, { dryRun: true, diff: operation.diff }));
    if (isEmpty(changed)) continue;
    documents.push(document);
    operation.updates.push(sanitize(document, { ...changed, _id: document.id }));
  }
  if (!documents.length || (await Class._preUpdateOperation(documents, operation, game.user)) === false) return [];
  return send("update", Class, operation.updates, operation);
}

export async function requestDelete(Class, ids, options) {
  const operation = begin(options, {});
  const { parent, deleteAll } = operation;
  const all = () =>
    (parent?.getEmbeddedCollection(Class.documentName) ?? game.collections.get(Class.documentName)).keys();
  const documents = [];
  for (const id of deleteAll ? [...all()] : ids) {
    const document = existing(Class, parent, id);
    if (await isAllowed(document, "Delete", operation)) documents.push(document);
  }
  if (!documents.length || (await Class._preDeleteOperation(documents, operation, game.user)) === false) return [];
  const entries = documents.map(({ _id }) => ({ _id }));
  return send("delete", Class, entries, operation);
}
