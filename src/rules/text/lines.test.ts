import { expect, it } from "vitest";
import { linesOf } from "./lines.ts";
import { Log } from "./report.ts";

it.each([
  ["5,000 lines", "a\n".repeat(5000), 5000],
  ["5,001 lines", `${"a\n".repeat(5000)}a`, 0],
  ["500 kB", "a".repeat(500_000), 1],
  ["a byte more", "a".repeat(500_001), 0],
  ["as many bytes in fewer letters", "é".repeat(250_001), 0],
])("keeps to the limits with %s", (_, text, count) => {
  const log = new Log();
  expect(linesOf(text, log).length).toBe(count);
  expect(log.report().problems).toEqual(count === 0 ? [{ line: 1, reason: "tooLong", text: "" }] : []);
});

it.each([
  ['a,"b\nc"\nd', ['a,"b c"', "d"]],
  ['a,"b\n6" nail\nd', ['a,"b', '6" nail', "d"]],
  ["```Sword 25\nBow 30```", ["```Sword 25", "Bow 30```"]],
])("finds the lines of %j", (text, lines) => {
  expect(linesOf(text, new Log()).map((line) => line.text)).toEqual(lines);
});

it("joins the lines of a quoted cell and keeps counting", () => {
  const log = new Log();
  expect(linesOf('a,"b\n""c""\nd",e\n---\n6" nail\nf,"g', log)).toEqual([
    { line: 1, text: 'a,"b ""c"" d",e' },
    { line: 5, text: '6" nail' },
    { line: 6, text: 'f,"g' },
  ]);
  expect(log.report().notes.map(({ line, kind }) => `${line} ${kind}`)).toEqual([
    "2 continued",
    "3 continued",
    "4 heading",
  ]);
});
