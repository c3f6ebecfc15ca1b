// Every page's half of a write: take in what the server stored, then tell documents and hooks.
import { EMBEDDED_COLLECTIONS, uuidSteps } from "../../common/constants.ts";
import { deepClone } from "../../common/objects.ts";
import { findChild, fromUuidSync } from "./uuid.ts";

const STEPS = { create: "Create", update: "Update", delete: "Delete" };

function safely(task) {
  try {
    task();
  } catch (error) {
    console.error(error);
  }
}

function store({ action, type, parentUuid, sources }) {
  const rootType = parentUuid ? uuidSteps(parentUuid)[0][0] : type;
  const collection = game.collections.get(rootType);
  for (const source of sources) {
    if (action === "delete" && !parentUuid) collection.delete(source._id);
    else collection._adopt(collection.documentClass.cleanData(deepClone(source)))?._safePrepareData();
  }
  if (!["Actor", "Scene"].includes(rootType)) return;
  for (const token of game.scenes.contents.flatMap((scene) => scene.tokens.contents)) {
    const baseChanged = sources.some(({ _id }) => _id === token.actorId);
    if (baseChanged || rootType === "Scene") token._refreshActor({ render: baseChanged });
  }
}

export function receive(message) {
  const { action, type, parentUuid, entries, userId } = message;
  const parent = fromUuidSync(parentUuid);
  const find = () => entries.map(({ _id }) => findChild(parent, type, _id));
  const before = find();
  store(message);
  const found = action === "delete" ? before : find();
  const documents = found.filter(Boolean);
  const options = { ...message.options, parent };

  const step = STEPS[action];
  if (type === "Combatant") parent.setupTurns();
  found.forEach((document, index) => {
    if (!document) return;
    const args = action === "delete" ? [options, userId] : [entries[index], options, userId];
    safely(() => document[`_on${step}`](...args));
    Hooks.callAll(`${action}${type}`, document, ...(action === "create" ? [options, userId] : args));
  });

  const details = action === "delete" ? entries.map(({ _id }) => _id) : entries;
  for (let ancestor = parent; ancestor; ancestor = ancestor.parent) {
    const args = [parent, EMBEDDED_COLLECTIONS[type], documents, details, options, userId];
    safely(() => ancestor[`_on${step}DescendantDocuments`](...args));
  }
  if (options.render) safely(() => ui._showChange(type));
  return documents;
}
