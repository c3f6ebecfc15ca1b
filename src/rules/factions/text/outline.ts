import { isProse } from "../../text/asides.ts";
import { textOf } from "../../text/phrases.ts";
import type { Reason } from "../../text/report.ts";
import { fold } from "../../text/words.ts";
import { LEVELS } from "./block.ts";
import type { Draft } from "./draft.ts";
import { isTrack, type Row } from "./row.ts";
import { isKnownAttribute, isOddAttribute } from "./words.ts";

/** An indent may fall this far short of its siblings', as a slip of the finger. */
const SLACK = 1;

/** Whether a row gives tracks. With a lone number, `Focus` is a trait if it is indented or has anything under it. */
export function givesTracks(row: Row, next: Row | undefined, margin: number): boolean {
  if (row.phrases.length === 0 || !row.phrases.every(isTrack)) return false;
  const alone = row.indent <= margin && (next?.indent ?? margin) <= row.indent;
  return alone || row.phrases.some(({ value }) => value?.includes("/"));
}

export function marginOf(rows: Row[]): number {
  return Math.min(...rows.map(({ indent }) => indent));
}

export function readOutline(rows: Row[], draft: Draft): void {
  const outerMargin = marginOf(rows);
  const traits = rows.filter((row, index) => {
    if (!givesTracks(row, rows[index + 1], outerMargin)) return true;
    for (const phrase of row.phrases) draft.addTrack(phrase, { ...row.at, text: textOf(phrase) });
    return false;
  });
  const depthOf = depthReader(traits);
  const isTable = repeatsAttribute(traits);
  for (const [index, row] of traits.entries()) {
    const { depth, doubt } = depthOf(row);
    const isLeaf = (traits[index + 1] ?? row).indent <= row.indent;
    const stem = stemOf(row, depth, isTable);
    const reason =
      faultOf(row) ?? doubt ?? (stem === undefined ? "ambiguous" : readRow(row, depth, stem, isLeaf, draft));
    if (!reason) continue;
    draft.log.problem(row.at, reason);
    draft.cut(depth);
  }
}

/** Makes a function that gives each row's depth, when called on the rows in order. */
export function depthReader(rows: Row[]): (row: Row) => { depth: number; doubt?: Reason } {
  const margin = marginOf(rows);
  const columns = rows.every(({ inColumns }) => inColumns) && [...new Set(rows.map(({ indent }) => indent))];
  if (columns) {
    columns.sort((a, b) => a - b);
    return ({ indent }) => ({ depth: columns.indexOf(indent) });
  }
  const open: number[] = [];
  return ({ indent }) => {
    const depth = open.findLastIndex((outer) => outer < indent) + 1;
    const sibling = open[depth] ?? indent;
    if (depth === 0 && indent > margin + SLACK) return { depth, doubt: "noParent" };
    const unsure = sibling - indent > SLACK || sibling - indent >= indent - (open[depth - 1] ?? -Infinity);
    if (unsure) return { depth, doubt: "unevenIndent" };
    open.splice(depth, Infinity, indent);
    return { depth };
  };
}

function faultOf({ at, phrases }: Row): Reason | undefined {
  if (isProse(at.text)) return "prose";
  return phrases.length === 0 ? "unreadable" : undefined;
}

/** The rows of a table with no header repeat their Attribute, and the lines of a list do not. */
function repeatsAttribute(rows: Row[]): boolean {
  const lists = rows.filter(({ shape, indent }) => shape === "list" && indent === 0);
  const starts = lists.flatMap(({ phrases }) => phrases.slice(0, 1).map(({ name }) => fold(name)));
  return new Set(starts).size < starts.length;
}

/** How many of a row's phrases lead down to the rest, which stand side by side; nothing if that is unclear. */
function stemOf({ phrases, shape, stem }: Row, depth: number, isTable: boolean): number | undefined {
  if (shape === "ambiguous") return undefined;
  if (shape === "path") return stem ?? phrases.length - 1;
  if (depth + phrases.length > LEVELS.length || phrases.every(({ name }) => isKnownAttribute(name))) return 0;
  const rated = phrases.map(({ value }) => value !== undefined);
  if (rated.every(Boolean)) return isTable ? phrases.length - 1 : 0;
  // `Wits 3, Grit` may be two Attributes, or an Attribute and its Talent.
  return rated.slice(0, -1).includes(true) ? undefined : phrases.length - 1;
}

function readRow(row: Row, depth: number, stem: number, isLeaf: boolean, draft: Draft): Reason | undefined {
  const { at, phrases } = row;
  if (stem > 0 && depth + stem >= LEVELS.length) return "tooDeep";
  if (!phrases.slice(0, stem).every((phrase, index) => draft.addTrait(depth + index, phrase, at))) return undefined;
  const siblings = phrases.slice(stem);
  const isList = siblings.length > 1;
  for (const phrase of siblings) {
    const item = isList ? { line: at.line, text: textOf(phrase) } : at;
    const isLoose = depth + stem === 0 && (isLeaf || isList);
    if (isLoose && isTrack(phrase)) draft.addTrack(phrase, item);
    // `Sensory: Notice 2` may be one name or two.
    else if (isLoose && !phrase.quoted && phrase.name.includes(":")) draft.log.problem(item, "ambiguous");
    else if (isLoose && row.stem === undefined && isOddAttribute(phrase)) draft.log.problem(item, "notAttribute");
    else draft.addTrait(depth + stem, phrase, item);
  }
  // What comes under a list could belong to any of it.
  if (isList) draft.cut(depth + stem);
  return undefined;
}
