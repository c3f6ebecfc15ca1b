import { replaceUnquoted } from "./quotes.ts";
import type { Line, Log } from "./report.ts";

export const LINE_LIMIT = 5000;
export const BYTE_LIMIT = 500_000;

/** An empty spreadsheet row is blank too. */
const BLANK = /^[\s,;|]*$|^(?:""[\t,;|])+""$/;
const RULE = /^[\s,;|:+=_*─—–-]+$|^```\w*$/;
/** A sum below a table, or else a trait of that name. */
const TOTAL = /^totals?(?:[\t,;:]| \d)/i;
/** Markdown's bold and italics. */
const EMPHASIS = /(?<![\p{L}\d*_])([*_]{1,3})(?!\s)[^*_]+(?<!\s)\1/gu;
const OPENS_CELL = /(?:^|[\t,;])"/;
const CLOSES_CELL = /"(?:[\t,;]|$)/;

/** The lines that hold something. A quoted cell with line breaks in it becomes part of the line that it starts on. */
export function linesOf(text: string, log: Log): Line[] {
  const rows = rowsOf(text);
  if (!rows) {
    log.problem({ line: 1, text: "" }, "tooLong");
    return [];
  }
  const ends = cellEnds(rows);
  const lines: Line[] = [];
  let open: { start: Line; end: number } | undefined;
  for (const [index, row] of rows.entries()) {
    const here = { line: index + 1, text: replaceUnquoted(row, EMPHASIS, (found) => found.replace(/[*_]/g, "")) };
    if (open && index <= open.end) {
      open.start.text += ` ${row}`;
      log.note(here, "continued");
    } else if (!BLANK.test(row)) {
      if (RULE.test(row)) log.note(here, "heading");
      else if (TOTAL.test(here.text)) log.problem(here, "total");
      else lines.push(here);
      open = { start: here, end: ends.get(index) ?? index };
    }
  }
  return lines;
}

/** Whether a blank line or a rule parts a line from the one above. */
export function followsGap({ line }: Line, above: Line | undefined): boolean {
  return above !== undefined && line > above.line + 1;
}

function rowsOf(text: string): string[] | undefined {
  if (text.length > BYTE_LIMIT || new TextEncoder().encode(text).length > BYTE_LIMIT) return undefined;
  const rows = text.replace(/^\uFEFF/, "").split(/\r\n|\r|\n/);
  if (rows.at(-1) === "") rows.pop();
  return rows.length > LINE_LIMIT ? undefined : rows;
}

/** For each row that leaves a quoted cell open, the row that closes it: the next with an odd number of quotes. */
function cellEnds(rows: string[]): Map<number, number> {
  const ends = new Map<number, number>();
  let start: number | undefined;
  for (const [index, row] of rows.entries()) {
    if (row.split('"').length % 2 === 1) continue;
    if (start !== undefined && CLOSES_CELL.test(row)) {
      ends.set(start, index);
      start = undefined;
    } else {
      start = OPENS_CELL.test(row) ? index : undefined;
    }
  }
  return ends;
}
