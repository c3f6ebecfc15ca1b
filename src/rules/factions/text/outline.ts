import { textOf } from "../../text/phrases.ts";
import type { Reason } from "../../text/report.ts";
import { LEVELS } from "./block.ts";
import type { Draft } from "./draft.ts";
import { isTrack, type Row } from "./row.ts";
import { isKnownAttribute } from "./words.ts";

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
  for (const row of traits) {
    const { depth, doubt } = depthOf(row);
    const reason = row.phrases.length === 0 ? "unreadable" : (doubt ?? readRow(row, depth, draft));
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
    if (unsure) return { depth, doubt: "ambiguous" };
    open.splice(depth, Infinity, indent);
    return { depth };
  };
}

function readRow({ at, phrases, shape }: Row, depth: number, draft: Draft): Reason | undefined {
  if (shape === "ambiguous") return "ambiguous";
  const tooLong = depth + phrases.length > LEVELS.length;
  if (shape === "list" && (tooLong || phrases.every(({ name }) => isKnownAttribute(name)))) {
    for (const phrase of phrases) {
      const item = { line: at.line, text: textOf(phrase) };
      if (depth === 0 && isTrack(phrase)) draft.addTrack(phrase, item);
      else draft.addTrait(depth, phrase, item);
    }
    // What comes under a list could belong to any of it.
    draft.cut(depth);
    return undefined;
  }
  // `Wits 3, Grit 2` may be two Attributes, or an Attribute and its Talent.
  if (shape === "list" && phrases.slice(0, -1).some(({ value }) => value !== undefined)) return "ambiguous";
  if (tooLong) return "tooDeep";
  phrases.every((phrase, index) => draft.addTrait(depth + index, phrase, at));
  return undefined;
}
