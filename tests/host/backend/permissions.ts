// Who may write what, with Foundry's default permissions.
import { OWNERSHIP, USER_ROLES } from "../common/constants.ts";

export const isGM = (user) => user.role >= USER_ROLES.ASSISTANT;

const owns = (user, data) => (data?.ownership?.[user._id] ?? data?.ownership?.default) === OWNERSHIP.OWNER;

const touchesOnly = (changes, keys) => Object.keys(changes).every((key) => key === "_id" || keys.includes(key));

/** `data` is the document as stored, or as proposed for a creation. `actorOf` finds a token's or combatant's actor. */
export function isAllowed(user, { action, type, data, changes = {}, parents, actorOf }) {
  if (isGM(user)) return true;
  const updating = action === "update";
  switch (type) {
    case "ChatMessage":
    case "Macro":
      return data.author === user._id && !("author" in changes);
    case "User":
      return updating && data._id === user._id && !("role" in changes);
    case "Combat":
      return updating && touchesOnly(changes, ["round", "turn"]);
    case "Combatant":
      return (
        action !== "delete" &&
        owns(user, actorOf(data)) &&
        touchesOnly(changes, ["initiative", "flags", "defeated", "system"])
      );
    case "Token":
      return updating && owns(user, actorOf(data));
  }
  const holder = parents.find((parent) => ["Actor", "Item"].includes(parent.type));
  if (holder) return owns(user, holder.data);
  return action !== "create" && owns(user, data) && !("ownership" in changes);
}
