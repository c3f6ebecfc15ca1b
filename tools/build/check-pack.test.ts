import { expect, test } from "vitest";
import { MANIFEST, SKILLS, SWORD } from "../fixtures/small-system.ts";
import type { Pack } from "../shared/manifest.ts";
import { packProblems } from "./check-pack.ts";

const ACTORS: Pack = { ...SKILLS, type: "Actor" };
const FOLDER = { _id: "folder0000000000", _key: "!folders!folder0000000000", name: "Combat", type: "Item" };
const OWNED_SWORD = { ...SWORD, _key: "!actors.items!brutus0000000000.sword00000000000" };
const BRUTUS = { _id: "brutus0000000000", _key: "!actors!brutus0000000000", name: "Brutus", type: "faeNpc" };

function problems(pack: Pack, ...sources: unknown[]): string {
  return packProblems(pack, new Map(sources.map((source, index) => [`${index}.json`, source])), MANIFEST).join("\n");
}

test("sound documents pass, in folders and inside each other", () => {
  const effect = { _id: "keen000000000000", name: "Keen" };
  const _key = "!actors.items.effects!brutus0000000000.sword00000000000.keen000000000000";
  expect(problems(SKILLS, FOLDER, { ...SWORD, folder: FOLDER._id })).toBe("");
  expect(problems(ACTORS, { ...BRUTUS, items: [{ ...OWNED_SWORD, effects: [{ ...effect, _key }] }] })).toBe("");
});

test.each([
  [{ _id: undefined }, "16 letters or digits"],
  [{ _id: "short" }, "16 letters or digits"],
  [{ _id: "sword-0000000000" }, "16 letters or digits"],
  [{ _key: undefined }, 'needs the _key "!items!sword00000000000"'],
  [{ _key: "!items!axe0000000000000" }, "needs the _key"],
  [{ _key: "!actors!sword00000000000" }, "needs the _key"],
  [{ name: "" }, "needs a name"],
  [{ type: "spell" }, '"spell", which system.json does not declare'],
  [{ type: "faeNpc" }, "does not declare"],
  [{ folder: FOLDER._id }, "which the pack lacks"],
])("an item with %o is reported", (change, message) => {
  expect(problems(SKILLS, { ...SWORD, ...change })).toContain(message);
});

test("embedded documents are checked too", () => {
  expect(problems(ACTORS, { ...BRUTUS, items: [SWORD] })).toContain(`needs the _key "${OWNED_SWORD._key}"`);
  expect(problems(ACTORS, { ...BRUTUS, items: [{ ...OWNED_SWORD, type: "spell" }] })).toContain("does not declare");
});

test("a repeated id names both files", () => {
  expect(problems(SKILLS, SWORD, SWORD)).toBe('1.json: Item "Sword" repeats an _id in 0.json');
});

test("a source that is not a document is reported", () => {
  for (const source of [null, [SWORD], "Sword"]) expect(problems(SKILLS, source)).toContain("needs an _id");
});

test("a pack needs sources and, for items, its system", () => {
  expect(problems(SKILLS)).toContain("no .json sources");
  expect(problems({ ...SKILLS, system: undefined }, SWORD)).toContain('"system": "fae-factions"');
});
