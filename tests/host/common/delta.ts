// An unlinked token stores only how its actor differs from the base actor.
import { applyChanges } from "./changes.ts";
import { deepClone, equals } from "./objects.ts";

function overlay(base = [], own = []) {
  const byId = new Map([...base, ...own].map((entry) => [entry._id, entry]));
  return deepClone([...byId.values()].filter((entry) => !entry._tombstone));
}

export function applyDelta(base, delta) {
  const { items, effects, ...fields } = delta ?? {};
  const actor = applyChanges(deepClone(base), fields);
  return { ...actor, _id: base._id, items: overlay(base.items, items), effects: overlay(base.effects, effects) };
}

/** The embedded documents that the token must store itself, and a marker for each one it has deleted. */
export function embeddedDelta(base = [], present = []) {
  const own = present.filter((entry) => !base.some((original) => equals(original, entry)));
  const deleted = base.filter(({ _id }) => !present.some((entry) => entry._id === _id));
  return [...own, ...deleted.map(({ _id }) => ({ _id, _tombstone: true }))];
}
