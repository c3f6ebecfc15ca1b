import { OWNERSHIP, USER_ROLES } from "../common/constants.ts";
import { mapValues } from "../common/objects.ts";
import { Roll } from "./dice/roll.ts";
import { ActiveEffect, ActiveEffectTypeDataModel, CHANGE_TYPES } from "./documents/active-effect.ts";
import { Actor } from "./documents/actor.ts";
import { ChatMessage } from "./documents/chat-message.ts";
import { Combat, Combatant } from "./documents/combat.ts";
import { Folder } from "./documents/folder.ts";
import { Item } from "./documents/item.ts";
import { Macro } from "./documents/macro.ts";
import { Scene, TokenDocument } from "./documents/token.ts";
import { User } from "./documents/user.ts";
import { strict } from "./strict.ts";

export const documents = {
  ActiveEffect,
  Actor,
  ChatMessage,
  Combat,
  Combatant,
  Folder,
  Item,
  Macro,
  Scene,
  TokenDocument,
  User,
};

const EXTRAS = {
  ActiveEffect: { dataModels: { base: ActiveEffectTypeDataModel } },
  Actor: { trackableAttributes: {} },
  ChatMessage: {
    modes: {
      public: { label: "Public", icon: "fa-solid fa-globe" },
      gm: { label: "Private to GMs", icon: "fa-solid fa-user-secret" },
      blind: { label: "Blind", icon: "fa-solid fa-eye-slash" },
      self: { label: "Self", icon: "fa-solid fa-user" },
      ic: { label: "In character", icon: "fa-solid fa-hat-wizard" },
    },
  },
  Combat: { initiative: { formula: null, decimals: 2 } },
};

const documentConfigs = Object.values(documents).map((documentClass) => [
  documentClass.documentName,
  { documentClass, dataModels: {}, typeLabels: {}, typeIcons: {}, ...EXTRAS[documentClass.documentName] },
]);

const namespace = (name, members) =>
  strict(
    name,
    mapValues(members, (inner, key) => strict(`${name}.${key}`, inner)),
  );

export const CONFIG = namespace("CONFIG", {
  ...Object.fromEntries(documentConfigs),
  Dice: { rolls: [Roll], randomUniform: Math.random },
  TextEditor: { enrichers: [] },
  sounds: { dice: "sounds/dice.wav" },
});

export const CONST = strict("CONST", {
  USER_ROLES,
  ACTIVE_EFFECT_CHANGE_TYPES: CHANGE_TYPES,
  CHAT_MESSAGE_STYLES: { OTHER: 0, OOC: 1, IC: 2, EMOTE: 3 },
  DOCUMENT_OWNERSHIP_LEVELS: OWNERSHIP,
  SORT_INTEGER_DENSITY: 100000,
  TOKEN_DISPLAY_MODES: { NONE: 0, CONTROL: 10, OWNER_HOVER: 20, HOVER: 30, OWNER: 40, ALWAYS: 50 },
  TOKEN_DISPOSITIONS: { SECRET: -2, HOSTILE: -1, NEUTRAL: 0, FRIENDLY: 1 },
});
