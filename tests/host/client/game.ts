import { WORLD_COLLECTIONS } from "../common/constants.ts";
import { DocumentCollection } from "./data/collection.ts";
import { receive } from "./documents/responses.ts";
import { Users } from "./documents/user.ts";
import { i18n, loadTranslations } from "./i18n.ts";
import { keyboard } from "./interface/keyboard.ts";
import { applyTheme, drawInterface } from "./interface/ui.ts";
import { Settings } from "./settings.ts";
import { listen } from "./socket.ts";
import { strict } from "./strict.ts";

const TYPED_DOCUMENTS = ["ActiveEffect", "Actor", "ChatMessage", "Combat", "Combatant", "Item"];

class WorldCollection extends DocumentCollection {
  get active() {
    return this.find((entry) => entry.active);
  }
}

function registerCoreSettings() {
  const register = (key, data) => game.settings.register("core", key, data);
  register("language", { type: String, default: "en" });
  register("messageMode", { type: String, default: "public", onChange: () => ui.chat._showMode() });
  register("diceConfiguration", { default: {} });
  register("hotbarLock", { type: Boolean, default: false });
  register("uiConfig", { default: {}, onChange: applyTheme });
  register("combatTrackerConfig", { scope: "world", default: { skipDefeated: false } });
}

/** The world's collections and `game.user` are missing on purpose until the documents are loaded. */
function createGame({ manifest, userId, settings }) {
  const declared = (name) => Object.keys(manifest.documentTypes?.[name] ?? {});
  for (const name of TYPED_DOCUMENTS) {
    for (const type of declared(name)) CONFIG[name].typeLabels[type] = `TYPES.${name}.${type}`;
  }
  return strict("game", {
    ready: false,
    userId,
    i18n,
    system: { documentTypes: {}, primaryTokenAttribute: null, secondaryTokenAttribute: null, ...manifest },
    documentTypes: Object.fromEntries(TYPED_DOCUMENTS.map((name) => [name, ["base", ...declared(name)]])),
    settings: strictInstance("game.settings", new Settings(settings)),
    modules: new Map(),
    collections: new Map(),
    dice3d: undefined,
    keyboard,
    clipboard: strict("game.clipboard", { copyPlainText: (text) => navigator.clipboard.writeText(text) }),
    get combat() {
      return ui.combat?.viewed ?? null;
    },
  });
}

/** Methods are bound, because private fields cannot be reached through a proxy. */
function strictInstance(name, instance) {
  const bind = (member) => (typeof member === "function" ? member.bind(instance) : member);
  return new Proxy(strict(name, instance), { get: (target, key) => bind(target[key]) });
}

function loadDocuments(sources) {
  for (const [name, key] of Object.entries(WORLD_COLLECTIONS)) {
    const collection = name === "User" ? new Users(name) : new WorldCollection(name);
    game.collections.set(name, (game[key] = collection));
    for (const source of sources[name]) collection._adopt(collection.documentClass.cleanData(source));
  }
  game.user = game.users.get(game.userId);
  game.user.active = true;
  for (const collection of game.collections.values()) collection.forEach((entry) => entry._safePrepareData());
}

export async function startGame(welcome) {
  globalThis.game = createGame(welcome);
  registerCoreSettings();
  Hooks.callAll("init");
  await loadTranslations(welcome.manifest);
  Hooks.callAll("i18nInit");
  loadDocuments(welcome.documents);
  Hooks.callAll("setup");
  const drawn = drawInterface();
  listen({
    create: receive,
    update: receive,
    delete: receive,
    setting: (message) => game.settings._receive(message),
    presence: ({ userIds }) => game.users._setPresent(userIds),
  });
  await drawn;
  await Actor.createDocuments(welcome.demoActors, { keepId: true });
  game.ready = true;
  Hooks.callAll("ready");
}
