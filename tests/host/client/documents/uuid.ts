import { EMBEDDED_COLLECTIONS, uuidSteps, WORLD_COLLECTIONS } from "../../common/constants.ts";

export function findChild(parent, type, id) {
  if (!parent) return type in WORLD_COLLECTIONS ? game[WORLD_COLLECTIONS[type]].get(id) : undefined;
  return parent.documentName === "Token" ? parent.actor : parent[EMBEDDED_COLLECTIONS[type]]?.get(id);
}

export function fromUuidSync(uuid) {
  if (uuid?.includes(".") && uuid.split(".").length % 2) throw new Error("Invalid number of UUID parts.");
  let found = null;
  for (const [type, id] of uuidSteps(uuid ?? "")) {
    found = findChild(found, type, id);
    if (!found) return null;
  }
  return found;
}

export const fromUuid = async (uuid) => fromUuidSync(uuid);
