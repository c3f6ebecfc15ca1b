import { filledCellsOf } from "../../text/cells.ts";
import { isPlaceholder } from "../../text/columns.ts";
import { looksNumeric } from "../../text/numbers.ts";
import { isRated, splitBullet, textOf } from "../../text/phrases.ts";
import { mask } from "../../text/quotes.ts";
import type { Line } from "../../text/report.ts";
import type { SkillFields } from "./block.ts";
import type { Draft } from "./draft.ts";
import { attributeOf, splitTags, tagOf } from "./words.ts";

const ATTRIBUTE_COLUMN = 2;
const SUPPORT_COLUMN = 5;

/**
 * A line's cells, if it is a row of a table with no header and not a stat line.
 * `Climb, Swim` could be either, and is a row only among rows.
 */
export function rowOf(text: string, amongRows: boolean = false): string[] | undefined {
  const { rest } = splitBullet(text);
  const cells = filledCellsOf(rest);
  const [name, ...others] = cells;
  if (name === undefined || others.length === 0) return undefined;
  // `Sword 25,5` has a decimal comma.
  if (/^[^,;\t|]*\s\d+,\d/.test(mask(rest))) return undefined;
  if (others.some(looksNumeric)) return cells;
  // With its Attribute in the third column, `Sword, about 25, Strength` is a row with a bad number.
  if (others.some(isRated) && !attributeOf(cells[ATTRIBUTE_COLUMN] ?? "")) return undefined;
  if (isRated(name)) return looksNumeric(name) ? cells : undefined;
  const hasColumns = rest.includes("\t") || others.some((cell) => cell === "" || attributeOf(cell));
  return amongRows || hasColumns ? cells : undefined;
}

/** The columns are name, rating, Attribute, category, kind and supporting skill; known words may come in any order. */
export function readRow(at: Line, cells: string[], draft: Draft): void {
  const [name = "", ...others] = cells;
  const numbers = others.filter(looksNumeric);
  if (looksNumeric(name)) return draft.log.problem(at, "unreadable");
  if (numbers.length > 1) return readPairs(at, cells.filter(Boolean), draft);

  const [value] = numbers;
  const ratingColumn = value === undefined ? 1 : cells.indexOf(value);
  const fields: SkillFields = {};
  for (const [column, text] of cells.entries()) {
    if (column === 0 || text === value || isPlaceholder(text)) continue;
    const tag = column === SUPPORT_COLUMN ? { support: text } : tagOf(text);
    if (tag) {
      if (Object.keys(tag).some((field) => field in fields)) return draft.log.problem(at, "ambiguous");
      Object.assign(fields, tag);
    } else if (column <= ratingColumn) {
      return draft.log.problem(at, value === undefined ? "notWholeNumber" : "ambiguous");
    } else {
      draft.log.problem({ line: at.line, text }, column === ATTRIBUTE_COLUMN ? "unknownAttribute" : "unknownValue");
    }
  }
  const tagged = fields.attribute ? undefined : splitTags(name);
  draft.add({ name: tagged?.name ?? name, value }, { ...tagged?.fields, ...fields }, at);
}

/** Names and numbers side by side, as on a character sheet. */
function readPairs(at: Line, cells: string[], draft: Draft): void {
  const alternates = cells.every((cell, index) => looksNumeric(cell) === (index % 2 === 1));
  if (!alternates || cells.length % 2 === 1) return draft.log.problem(at, "ambiguous");
  for (const [index, name] of cells.entries()) {
    const value = cells[index + 1];
    const tagged = splitTags(name) ?? { name, fields: {} };
    if (index % 2 === 0)
      draft.add({ name: tagged.name, value }, tagged.fields, { line: at.line, text: textOf({ name, value }) });
  }
}
