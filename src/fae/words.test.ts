import { expect, test, vi } from "vitest";
import { type Reading, readWords } from "../table/roll/words.ts";
import * as words from "./words.ts";

// Foundry is absent, so a message is its language key.
vi.mock("../foundry/documents.ts", () => ({}));
vi.stubGlobal("_loc", (key: string) => key);

const read = (text: string): Reading => readWords(words, text, (name) => ["Think Quick", "AK-47"].includes(name));

test.each([
  ["Sword -10 + 5", { name: "Sword", modifiers: [{ value: -10 }, { value: 5 }] }],
  ["Lore (Fae)-10", { name: "Lore (Fae)", modifiers: [{ value: -10 }] }],
  [
    "Sword -20 (darkness) +10 blind",
    { name: "Sword", modifiers: [{ label: "darkness", value: -20 }, { value: 10 }], messageMode: "blind" },
  ],
  ["45%+5", { name: "45%", modifiers: [{ value: 5 }] }],
  ["Sword, SIMPLE, quick, Blind", { name: "Sword", choices: { kind: "simple", quick: "on" }, messageMode: "blind" }],
  ["Think Quick quick", { name: "Think Quick", choices: { quick: "on" } }],
  ["AK-47 -10", { name: "AK-47", modifiers: [{ value: -10 }] }],
  ["“Go Blind” gm", { name: "Go Blind", messageMode: "gm" }],
])("%s", (text, reading) => {
  expect(read(text)).toMatchObject(reading);
});

test.each([
  ["Sword +1d6", "NotWhole"],
  ["Sword simple complex", "Repeated"],
  ["Sword gm blind", "Repeated"],
])("%s is refused as %s", (text, reason) => {
  expect(() => read(text)).toThrow(reason);
});
