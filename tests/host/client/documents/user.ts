import { _del } from "../../common/changes.ts";
import { USER_ROLES } from "../../common/constants.ts";
import { DocumentCollection } from "../data/collection.ts";
import { ObjectField } from "../data/fields.ts";
import { Document } from "./document.ts";
import { commonFields, ForeignDocumentField, integer, requiredName } from "./schema.ts";

const MINIMUM_ROLES = {
  ACTOR_CREATE: "ASSISTANT",
  ITEM_CREATE: "ASSISTANT",
  SETTINGS_MODIFY: "ASSISTANT",
  FILES_BROWSE: "TRUSTED",
  MANUAL_ROLLS: "TRUSTED",
  MACRO_SCRIPT: "PLAYER",
  MESSAGE_WHISPER: "PLAYER",
};

export class User extends Document {
  static documentName = "User";

  active = false;
  targets = new Set();

  static defineSchema() {
    return {
      ...commonFields(),
      name: requiredName(),
      role: integer(USER_ROLES.PLAYER),
      character: new ForeignDocumentField("actors"),
      hotbar: new ObjectField(),
    };
  }

  get isGM() {
    return this.hasRole("ASSISTANT");
  }

  get isSelf() {
    return this.id === game.userId;
  }

  get isActiveGM() {
    return this === game.users.activeGM;
  }

  hasRole(role) {
    return this.role >= (USER_ROLES[role] ?? role);
  }

  hasPermission(permission) {
    if (!(permission in MINIMUM_ROLES)) throw new Error(`${permission} is not implemented by the stand-in.`);
    return this.hasRole(MINIMUM_ROLES[permission]);
  }

  can(action) {
    return action in USER_ROLES ? this.hasRole(action) : this.hasPermission(action);
  }

  async assignHotbarMacro(macro, slot) {
    return this.update({ hotbar: { [slot]: macro?.id ?? _del } });
  }
}

export class Users extends DocumentCollection {
  get players() {
    return this.filter((user) => !user.isGM);
  }

  get activeGM() {
    const candidates = this.filter((user) => user.active && user.isGM);
    return candidates.sort((a, b) => b.role - a.role || a.id.localeCompare(b.id))[0] ?? null;
  }

  _setPresent(userIds) {
    for (const user of this.filter(({ id, active }) => active !== userIds.includes(id))) {
      user.active = !user.active;
      if (game.ready) Hooks.callAll("userConnected", user, user.active);
    }
  }
}
