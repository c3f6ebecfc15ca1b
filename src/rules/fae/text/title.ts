import { isProse } from "../../text/asides.ts";
import { isBare, isNumberedName, namesList, PREAMBLE_LIMIT, skipSubtitles, titleOf } from "../../text/head.ts";
import { isRated, itemsOf, splitBullet } from "../../text/phrases.ts";
import type { Line, Log } from "../../text/report.ts";
import { rowOf } from "./row.ts";
import { categoryIn, isHeading, isKnownHeading } from "./headings.ts";
import { startsWithStat } from "./stat-line.ts";
import { tableOf } from "./table.ts";

/** Takes a title or a bare name off the top. Either looks like a skill with no rating, so what follows decides. */
export function takeTitle(lines: Line[], log: Log): { name?: Line; rest: Line[] } {
  const [first, ...rest] = lines;
  if (!first || rest.length === 0 || tableOf(first) || startsWithStat(first.text)) return { rest: lines };
  if (categoryIn(first.text)) return { rest: lines };
  const title = titleOf(first);
  const next = rest.find(({ text }) => !isHeading(text))?.text ?? "";

  if (startsWithStat(next) && !namesList(title.text) && !isKnownHeading(first.text)) {
    if (isBare(title.text) && !rowOf(title.text)) return { name: title, rest };
    if (!isNumberedName(first.text)) return { rest: lines };
    // Goblins are numbered from 1, and few skills are rated so low.
    if (/ \d$/.test(title.text)) return { name: title, rest };
    log.problem(first, "nameOrEntry");
    return { rest };
  }

  const header = lines.slice(0, PREAMBLE_LIMIT + 1).findIndex((line) => tableOf(line));
  if (header > 0 && lines.slice(0, header).every(({ text }) => mayPrecedeHeader(text))) {
    log.title = title;
    skipSubtitles(lines.slice(1, header), log);
    return { rest: lines.slice(header) };
  }

  if (!isBare(first.text) || rowOf(first.text)) return { rest: lines };
  const standsOut =
    !splitBullet(first.text).bullet &&
    (itemsOf(first.text).length === 1 || rowOf(next)) &&
    rest.every(({ text }) => isRated(text) || rowOf(text) || isHeading(text) || isProse(text));
  if (!standsOut && !namesList(title.text) && !isHeading(first.text)) return { rest: lines };
  log.title = title;
  return { rest };
}

function mayPrecedeHeader(text: string): boolean {
  const rated = itemsOf(text).filter(isRated);
  return !startsWithStat(text) && !rowOf(text) && rated.length < 2 && !text.includes("%");
}
