export const USER_ROLES = { NONE: 0, PLAYER: 1, TRUSTED: 2, ASSISTANT: 3, GAMEMASTER: 4 };

export const OWNERSHIP = { INHERIT: -1, NONE: 0, LIMITED: 1, OBSERVER: 2, OWNER: 3 };

/** The world's collections, in the order in which their documents are prepared. */
export const WORLD_COLLECTIONS = {
  User: "users",
  Folder: "folders",
  Actor: "actors",
  Item: "items",
  Scene: "scenes",
  Combat: "combats",
  Macro: "macros",
  ChatMessage: "messages",
};

export const EMBEDDED_COLLECTIONS = {
  Item: "items",
  ActiveEffect: "effects",
  Token: "tokens",
  Combatant: "combatants",
};

/** Splits a UUID into its `[documentName, id]` steps. */
export const uuidSteps = (uuid) => Array.from(uuid.matchAll(/([^.]+)\.([^.]+)/g), ([, type, id]) => [type, id]);
