import { isProse } from "../../text/asides.ts";
import { isBare, isNumberedName, namesList, PREAMBLE_LIMIT, skipSubtitles, titleOf } from "../../text/head.ts";
import { isRated, itemsOf, splitBullet } from "../../text/phrases.ts";
import { isQuoted } from "../../text/quotes.ts";
import type { Line, Log } from "../../text/report.ts";
import { LEVELS } from "./block.ts";
import { depthReader, givesTracks, marginOf } from "./outline.ts";
import { isTrack, rowOf, type Row } from "./row.ts";
import { tableOf } from "./table.ts";
import { isKnownAttribute, labelOf } from "./words.ts";

/** Whether a line only introduces those below it. */
export function isHeading(text: string): boolean {
  return labelOf(text.replace(/^#+/, "")) !== undefined && /:$|^[\p{L}#]/u.test(text.trimEnd());
}

/** Takes a title or a bare name off the top. Either looks like an Attribute with no rating, so what follows decides. */
export function takeTitle(lines: Line[], log: Log): { name?: Line; rest: Line[] } {
  const [first, ...rest] = lines;
  if (!first || rest.length === 0 || tableOf(first)) return { rest: lines };
  const title = titleOf(first);
  const top = rowOf(first);
  if (top.phrases.some(isTrack) || isKnownAttribute(top.phrases[0]?.name ?? "")) return { rest: lines };

  const header = lines.slice(0, PREAMBLE_LIMIT + 1).findIndex((line) => tableOf(line));
  if (header > 0 && lines.slice(0, header).every((line) => !rowOf(line).phrases.some(isTrack))) {
    log.title = title;
    skipSubtitles(lines.slice(1, header), log);
    return { rest: lines.slice(header) };
  }

  const rows = rest.filter(({ text }) => !isHeading(text) && !isProse(text)).map(rowOf);
  const tracksFollow = rows[0] !== undefined && givesTracks(rows[0], rows[1], marginOf(rows));
  // Above an actor's stats, `Guard 2` with nothing under it may be its name.
  const hasTracks = rows.some(({ phrases }) => phrases.some(isTrack));
  const isPlainEntry = top.phrases.length > 1 || top.stem !== undefined || top.phrases[0]?.quoted;
  if (hasTracks && !isPlainEntry && isNumberedName(first.text) && (tracksFollow || standsAlone(top, rows))) {
    log.problem(first, "nameOrEntry");
    return { rest };
  }
  if (!isBare(first.text) || isQuoted(first.text.trim())) return { rest: lines };
  if (namesList(title.text) && !first.text.includes(">")) {
    log.title = title;
    return { rest };
  }
  return tracksFollow || standsOut(top, rows) ? { name: title, rest } : { rest: lines };
}

function standsAlone(top: Row, [next = top]: Row[]): boolean {
  return next.indent <= top.indent || isKnownAttribute(next.phrases[0]?.name ?? "");
}

/** Whether a line with no number is unlike the Attributes below it, or has a whole tree under it. */
function standsOut(top: Row, rows: Row[]): boolean {
  const [next] = rows;
  const { text } = top.at;
  if (!next || itemsOf(text).length > 1 || text.includes(">")) return false;
  const margin = marginOf(rows);
  if (next.indent <= top.indent) {
    // In a tree with no numbers, a title has several words and nothing under it.
    const heads = /\S\s+\S/.test(text) && (rows[1]?.indent ?? next.indent) > next.indent;
    const attributes = rows.filter(({ indent }) => indent === margin);
    const rated = attributes.every(({ at, phrases }) => phrases.length > 1 || isRated(at.text));
    return !splitBullet(text).bullet && (heads || rated);
  }
  if (margin <= top.indent) return false;
  const depthOf = depthReader(rows);
  return isKnownAttribute(next.phrases[0]?.name ?? "") || rows.some((row) => depthOf(row).depth === LEVELS.length - 1);
}
