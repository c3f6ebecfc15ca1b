import { stored } from "../../foundry/data.ts";
import type { ItemModel } from "../models/item.ts";
import type { Track } from "../models/schema.ts";
import { fold } from "../text.ts";

export function storedTrack(actor: Actor, path: string): Track {
  return { value: Number(stored(actor, `system.${path}.value`)), max: Number(stored(actor, `system.${path}.max`)) };
}

/** A block names each trait once, and cannot place one that has no name here. */
export function withoutRepeats<M extends ItemModel>(
  models: M[],
  nameOf: (model: M) => string | undefined,
): { kept: M[]; leftOut: Item[] } {
  const seen = new Set<string>();
  const { kept = [], leftOut = [] } = Object.groupBy(models, (model) => {
    const name = nameOf(model);
    if (name === undefined || seen.has(fold(name))) return "leftOut";
    seen.add(fold(name));
    return "kept";
  });
  return { kept, leftOut: leftOut.map(({ parent }) => parent) };
}
