import { SYSTEM } from "../../foundry/settings.ts";

/** Our picture for a type of actor or item. A module's types, which have a dot, get none. */
export function artworkFor(type?: string): string | undefined {
  return type && type !== "base" && !type.includes(".") ? `systems/${SYSTEM}/assets/${type}.svg` : undefined;
}
