import { firstActor } from "../text/actors.ts";
import { withoutAsides } from "../text/asides.ts";
import { takeHead } from "../text/head.ts";
import { linesOf } from "../text/lines.ts";
import { asList, Log, type Line, type Report } from "../text/report.ts";
import type { Block, Level, Trait } from "./text/block.ts";
import { FACTIONS } from "./text/dialect.ts";
import { withDots } from "./text/dots.ts";
import { Draft } from "./text/draft.ts";
import { readOutline } from "./text/outline.ts";
import { isTrack, rowOf, type Row } from "./text/row.ts";
import { headsOutline, readTableRow, tableOf, type Table } from "./text/table.ts";
import { isHeading } from "./text/title.ts";

export { REASONS, type Note, type Problem, type Reason, type Report } from "../text/report.ts";
export type { Block, Level, Trait };

export type BlockReading = Block<Trait> & Report;
export type TreeReading = { traits: Trait[] } & Report;

/** Reads a character, of which every part is optional. Parents come before their children. Never throws. */
export function readBlock(text: string): BlockReading {
  return read(text, false);
}

/** Reads a tree of traits. Never throws. */
export function readTree(text: string): TreeReading {
  const reading = read(text, true);
  return { traits: reading.traits, ...asList(reading) };
}

function read(text: string, listOnly: boolean): BlockReading {
  const log = new Log();
  const lines = firstActor(linesOf(text, log).map(withDots), FACTIONS, log);
  const { name, rest } = takeHead(withoutAsides(lines, FACTIONS, log), FACTIONS, listOnly, log);
  const draft = new Draft(log);
  readLines(rest, draft);
  return { ...(name !== undefined && { name }), ...draft.finish(), ...log.report() };
}

function readLines(lines: Line[], draft: Draft): void {
  let table: Table | undefined;
  let outline: Row[] = [];
  for (const line of lines) {
    const started = tableOf(line);
    const row = rowOf(line);
    const heads = started !== undefined || isHeading(line.text);
    // What is indented under `Skills:` is not under the Attribute above that.
    if (started || (heads && row.indent <= 0)) {
      readOutline(outline, draft);
      outline = [];
    }
    if (started) table = headsOutline(started) ? undefined : started;
    if (heads) draft.log.note(line, "heading");
    else if (!table) outline.push(row);
    else if (row.phrases.some((phrase) => isTrack(phrase) && phrase.value?.includes("/"))) readOutline([row], draft);
    else readTableRow(line, table, draft);
  }
  readOutline(outline, draft);
}
