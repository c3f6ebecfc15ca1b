import { expect, it } from "vitest";
import { asList, Log } from "./report.ts";

it("turns a block's stats into problems for a list, in the order of their lines", () => {
  const log = new Log();
  log.problem({ line: 4, text: " b " }, "unreadable");
  log.note({ line: 3, text: "Luck 5" }, "stat");
  log.note({ line: 2, text: "Skills:" }, "heading");
  log.problem({ line: 1, text: "a" }, "ambiguous");
  expect(log.report().problems.map(({ line }) => line)).toEqual([1, 4]);
  expect(asList(log.report())).toEqual({
    problems: [
      { line: 1, reason: "ambiguous", text: "a" },
      { line: 3, reason: "notInList", text: "Luck 5" },
      { line: 4, reason: "unreadable", text: "b" },
    ],
    notes: [{ line: 2, kind: "heading", text: "Skills:" }],
  });
});
