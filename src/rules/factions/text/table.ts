import { fieldsOf, headerOf, isPlaceholder, type Header } from "../../text/columns.ts";
import { hasName, phrasesOf, type Phrase } from "../../text/phrases.ts";
import type { Line } from "../../text/report.ts";
import { LEVELS } from "./block.ts";
import type { Draft } from "./draft.ts";
import { columnOf, type Column } from "./words.ts";

export type Table = Header<Column>;

function depthOf(column: Column | undefined): number {
  return LEVELS.findIndex((level) => level === column);
}

/** The table that a line starts, if it is a header. */
export function tableOf(at: Line): Table | undefined {
  const table = headerOf(at, columnOf);
  const known = table.columns.filter(Boolean);
  return known.length > 1 && known.some((column) => column === "name" || depthOf(column) >= 0) ? table : undefined;
}

/** Whether a header, such as `Name, Rating`, only stands above an outline, with no column for each level. */
export function headsOutline({ columns, labels }: Table): boolean {
  return labels.filter(Boolean).length === 2 && columns.filter((column) => depthOf(column) >= 0).length === 0;
}

/** The depth that a rating column is for. If it is the only one, its place says nothing and it has none. */
function ratedDepth({ columns }: Table, index: number): number {
  const named = LEVELS.findIndex((level) => columns[index] === `${level}Rating`);
  if (named >= 0 || columns.filter((column) => column?.toLowerCase().endsWith("rating")).length === 1) return named;
  return depthOf(columns.slice(0, index).findLast((column) => depthOf(column) >= 0));
}

/** An empty cell to the left of a name stands for the name above it, as merged cells do. */
export function readTableRow(at: Line, table: Table, draft: Draft): void {
  const cells = fieldsOf(at, table, draft.log)?.filter(({ text }) => !isPlaceholder(text));
  const refuse = (reason: "unreadable" | "ambiguous"): void => {
    draft.log.problem(at, reason);
    draft.cut(0);
  };
  if (!cells) return draft.cut(0);
  const phrases = new Map<number, Phrase>();
  for (const { column, text } of cells) {
    if (column === "name" || phrases.has(depthOf(column))) return refuse("ambiguous");
    if (depthOf(column) >= 0) phrases.set(depthOf(column), { name: text.replace(/(?<=\p{L})\.$/u, "") });
  }
  const deepest = Math.max(...phrases.keys());
  for (const { column, index, text } of cells) {
    if (depthOf(column) >= 0) continue;
    const phrase = phrases.get(ratedDepth(table, index)) ?? phrases.get(deepest);
    if (!phrase || phrase.value !== undefined) return refuse(phrase ? "ambiguous" : "unreadable");
    phrase.value = text;
  }
  if (phrases.size === 0) return refuse("unreadable");
  for (const [depth, phrase] of [...phrases].sort(([a], [b]) => a - b)) {
    if (!draft.addTrait(depth, phrase.value === undefined ? phraseOfCell(phrase.name) : phrase, at)) return;
  }
}

/** A cell may hold its own number, as in `Awareness 3`. */
function phraseOfCell(name: string): Phrase {
  const [phrase, ...others] = phrasesOf(name);
  return phrase?.value !== undefined && others.length === 0 && hasName(phrase) ? phrase : { name };
}
