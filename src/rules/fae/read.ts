import { firstActor } from "../text/actors.ts";
import { isProse, withoutAsides } from "../text/asides.ts";
import { takeHead } from "../text/head.ts";
import { linesOf } from "../text/lines.ts";
import { asList, Log, type Line, type Report } from "../text/report.ts";
import { joinGrids, withoutModifiers } from "./text/attributes.ts";
import type { Block, Skill } from "./text/block.ts";
import { FAE } from "./text/dialect.ts";
import { Draft } from "./text/draft.ts";
import { isHeading, readHeading } from "./text/headings.ts";
import { readRow, rowOf } from "./text/row.ts";
import { mendWraps, readStatLine } from "./text/stat-line.ts";
import { leavesTable, readTableRow, tableOf, type Table } from "./text/table.ts";

export { REASONS, type Note, type Problem, type Reason, type Report } from "../text/report.ts";
export type { Block, Skill };

export type BlockReading = Block<Skill> & Report;
export type SkillsReading = { skills: Skill[] } & Report;

/** Reads a character, of which every part is optional. Never throws. */
export function readBlock(text: string): BlockReading {
  return read(text, false);
}

/** Reads a list of skills. Never throws. */
export function readSkills(text: string): SkillsReading {
  const reading = read(text, true);
  return { skills: reading.skills, ...asList(reading) };
}

function read(text: string, listOnly: boolean): BlockReading {
  const log = new Log();
  const lines = joinGrids(linesOf(text, log).map(withoutModifiers), log);
  const all = firstActor(lines, FAE, log);
  // Under a header, a line may well start with its rating.
  const header = all.findIndex((line) => tableOf(line));
  const free = header < 0 ? all : all.slice(0, header);
  const mended = [...mendWraps(free, log), ...all.slice(free.length)];
  const { name, rest } = takeHead(withoutAsides(mended, FAE, log), FAE, listOnly, log);
  const draft = new Draft(log);
  readLines(rest, draft);
  return { ...(name !== undefined && { name }), ...draft.finish(), ...log.report() };
}

function readLines(lines: Line[], draft: Draft): void {
  let table: Table | undefined;
  let row: string[] | undefined;
  for (const [index, line] of lines.entries()) {
    const started = tableOf(line, table !== undefined);
    if (started) {
      table = started;
      draft.log.note(line, "heading");
    } else if (isHeading(line.text)) {
      readHeading(line, lines[index + 1], draft);
    } else if (table && !leavesTable(line, table)) {
      readTableRow(line, table, draft);
    } else {
      row = rowOf(line.text, row !== undefined);
      if (row) readRow(line, row, draft);
      else if (isProse(line.text)) draft.log.problem(line, "prose");
      else readStatLine(line, lines[index + 1]?.line === line.line + 1, draft);
    }
  }
}
