import { expect, it } from "vitest";
import { fold } from "./words.ts";

it.each([
  [" Herb  Lore ", "herb lore", true],
  ["Ｓｗｏｒｄ", "Sword", true],
  ["E\u0301pe\u0301e", "épée", true],
  ["Herb Lore", "HerbLore", false],
  ["Épée", "Epee", false],
])("says whether %j and %j are the same name", (a, b, same) => {
  expect(fold(a) === fold(b)).toBe(same);
});
