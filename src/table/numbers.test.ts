import { expect, test, vi } from "vitest";
import { readOptional, readWhole } from "./numbers.ts";

// Foundry is absent, so a message is its language key.
vi.mock("../foundry/documents.ts", () => ({}));
vi.stubGlobal("_loc", (key: string) => key);

test.each([
  ["+10", 10],
  ["− 20", -20],
  [" 45 % ", 45],
  ["４２", 42],
  ["007", 7],
  ["-0", 0],
  [-999, -999],
])("%s is read as %d", (text, value) => {
  expect(readWhole(text, "Luck")).toBe(value);
});

test.each([
  [" ", "Blank"],
  ["1d6", "NotWhole"],
  ["4.5", "NotWhole"],
  ["1e2", "NotWhole"],
  ["0x10", "NotWhole"],
  ["--5", "NotWhole"],
  ["1 0", "NotWhole"],
  [NaN, "NotWhole"],
  [null, "NotWhole"],
  ["1000", "OutOfRange"],
  ["-1000", "OutOfRange"],
])("%s is refused as %s", (text, reason) => {
  expect(() => readWhole(text, "Luck")).toThrow(reason);
});

test("an optional number may be blank, and keeps to its range", () => {
  expect([undefined, " ", "20"].map((text) => readOptional(text, "Dots", { max: 20 }))).toEqual([0, 0, 20]);
  expect(() => readOptional("21", "Dots", { max: 20 })).toThrow("OutOfRange");
});
