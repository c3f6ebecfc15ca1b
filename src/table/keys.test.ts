import { expect, test } from "vitest";
import { keyFor, KeyRing } from "./keys.ts";

test.each([
  ["Sword", "sword"],
  ["  Lore (Fée Courts) ", "lore-fée-courts"],
  ["Lore (Fe\u0301e Courts)", "lore-fée-courts"],
  ["St. Elmo's Fire", "st-elmo-s-fire"],
  ["Верховая езда", "верховая-езда"],
  ["तलवारबाज़ी", "तलवारबाज़ी".normalize("NFKC")],
  ["__proto__", "proto"],
  ["???", "trait"],
])("the key for %s is %s", (name, key) => {
  expect(keyFor(name)).toBe(key);
});

test("a key is kept once, and only if it is usable", () => {
  const ring = new KeyRing(["luck"]);
  expect(["bow", "bow", "luck", "", "a.b"].map((key) => ring.keep(key))).toEqual([true, false, false, false, false]);
});

test("a key that is taken gets the first free number", () => {
  const ring = new KeyRing(["bow", "bow-3"]);
  expect(["Bow", "BOW", "Bow 2"].map((name) => ring.make(name))).toEqual(["bow-2", "bow-4", "bow-2-2"]);
});
