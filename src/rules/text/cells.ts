import Papa from "papaparse";
import { mask, replaceSpans } from "./quotes.ts";

/** No real row is this long, and the parser's time grows with the square of a row's length. */
const ROW_LIMIT = 10_000;

/** The likeliest delimiter is the one least likely to be part of a name. */
export function delimiterOf(text: string): string {
  const outside = mask(text.trim());
  return ["\t", "|", ";", ","].find((delimiter) => outside.includes(delimiter)) ?? (text.includes("\t") ? "\t" : ",");
}

/** A row's trimmed cells, without the empty ones at its end. There are none if a quote is never closed. */
export function cellsOf(text: string, delimiter: string = delimiterOf(text)): string[] {
  if (text.length > ROW_LIMIT) return [];
  // Typed rows are looser than CSV: they have spaces before quotes, and unquoted commas in brackets.
  // A line cannot hold a line break, so one can stand in for a delimiter that must not split.
  const strict = replaceSpans(text, (span) => span.replaceAll(delimiter, "\n"))
    .split(delimiter)
    .map((cell) => cell.replace(/^[^\S\n]+/, ""))
    .join(delimiter);
  let { data, errors } = Papa.parse<string[]>(strict, { delimiter, newline: "\r" });
  if (errors.length > 0 && strict.split('"').length % 2 === 1) {
    // A name that only begins with a quoted word.
    ({ data, errors } = Papa.parse<string[]>(strict, { delimiter, newline: "\r", fastMode: true }));
  }
  if (errors.length > 0) return [];
  const cells = data.flat().map((cell) => cell.replaceAll("\n", delimiter).trim());
  return cells.slice(0, cells.findLastIndex(Boolean) + 1);
}

/** The cells from the first that is not empty, as a table need not start in the first column. */
export function filledCellsOf(text: string): string[] {
  const cells = cellsOf(text);
  return cells.slice(cells.findIndex(Boolean));
}
