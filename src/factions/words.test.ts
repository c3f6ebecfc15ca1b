import { expect, test, vi } from "vitest";
import { readWords } from "../table/roll/words.ts";
import * as words from "./words.ts";

// Foundry is absent, so a message is its language key.
vi.mock("../foundry/documents.ts", () => ({}));
vi.stubGlobal("_loc", (key: string) => key);

test.each([
  ["Notice hard", { name: "Notice", difficulty: 15 }],
  ["Notice Very Hard", { name: "Notice", difficulty: 18 }],
  ["Notice vs. nigh-impossible hidden", { name: "Notice", difficulty: 22, secret: true }],
  ["Notice 13 -2", { name: "Notice", difficulty: 13, modifiers: [{ value: -2 }] }],
  ["Work Hard easy", { name: "Work Hard", difficulty: 8 }],
  ["Notice Hard 15", { name: "Notice", difficulty: 15 }],
  ["Notice PEN 2 hard", { name: "Notice", difficulty: 15, modifiers: [{ value: -2 }] }],
  ["Notice -2 (thick fog) hard", { name: "Notice", difficulty: 15, modifiers: [{ label: "thick fog", value: -2 }] }],
  ["Notice hard -2 hiden", { name: "Notice hard -2 hiden" }],
  ["5 2 12", { name: "5 2", difficulty: 12 }],
  ["5 vs 12", { name: "5", difficulty: 12 }],
  ["5 + 2", { name: "5", modifiers: [{ value: 2 }] }],
])("%s", (text, reading) => {
  expect(readWords(words, text, (name) => name === "Work Hard")).toMatchObject(reading);
});

test.each([
  ["5", { base: "5" }],
  ["5 2 dots", { base: "5", dots: "2" }],
  ["5 + 2d10", { base: "5", dots: "2" }],
  ["5+1d6", { base: "5" }],
  ["5 2d6", undefined],
  ["Notice", undefined],
])("the bare numbers of %s", (text, numbers) => {
  expect(words.bare(text)).toEqual(numbers);
});
