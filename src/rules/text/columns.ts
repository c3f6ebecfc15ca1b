import { cellsOf, delimiterOf } from "./cells.ts";
import { looksNumeric } from "./numbers.ts";
import type { Line, Log } from "./report.ts";

/** A header row: what each column means, where that is known. */
export interface Header<Column> {
  at: Line;
  delimiter: string;
  labels: string[];
  columns: (Column | undefined)[];
  /** The unknown columns that have been reported, so that each is reported once. */
  reported: Set<number>;
}

/** Reads a line as a header. Whether its columns make it one is for the game to say. */
export function headerOf<Column>(at: Line, columnOf: (label: string) => Column | undefined): Header<Column> {
  const delimiter = delimiterOf(at.text);
  const labels = cellsOf(at.text, delimiter);
  const columns = labels.some(looksNumeric) ? [] : labels.map(columnOf);
  return { at, delimiter, labels, columns, reported: new Set() };
}

/** A row's filled cells in known columns, or nothing, with a problem, if it has more cells than the header. */
export function fieldsOf<Column>(
  at: Line,
  header: Header<Column>,
  log: Log,
): { column: Column; index: number; text: string }[] | undefined {
  const cells = cellsOf(at.text, header.delimiter);
  if (cells.length > header.columns.length) {
    log.problem(at, "unreadable");
    return undefined;
  }
  return cells.flatMap((text, index) => {
    const column = header.columns[index];
    if (text === "") return [];
    if (column !== undefined) return [{ column, index, text }];
    if (!header.reported.has(index)) {
      header.reported.add(index);
      log.problem({ line: header.at.line, text: header.labels[index] || text }, "unknownColumn");
    }
    return [];
  });
}

/** Whether a cell is a dash, or the like, that stands for nothing. */
export function isPlaceholder(text: string): boolean {
  return /^(?:[-–—]*|n\/a|none)$/i.test(text);
}
