import { expect, test } from "vitest";
import { fold, percent, signed } from "./text.ts";

test.each([
  [5, "+5"],
  [0, "+0"],
  [-20, "−20"],
])("%d is signed as %s", (value, text) => {
  expect(signed(value)).toBe(text);
});

test.each([
  [0, "0%"],
  [0.0001, "<0.1%"],
  [0.114, "11.4%"],
  [0.95, "95%"],
  [0.9999, ">99.9%"],
  [1, "100%"],
])("a chance of %d reads %s", (odds, text) => {
  expect(percent(odds)).toBe(text);
});

test.each([
  [" Herb \u00a0 LORE ", "herb lore"],
  ["Fe\u0301e", "fée"],
  ["Ｓｗｏｒｄ", "sword"],
])("%s is compared as %s", (name, folded) => {
  expect(fold(name)).toBe(folded);
});
