import { filledCellsOf } from "./cells.ts";
import type { Dialect } from "./dialect.ts";
import { isRated, itemsOf, phrasesOf } from "./phrases.ts";
import { unquote, writeName } from "./quotes.ts";
import type { Line, Log } from "./report.ts";

export const NAME_LABEL = /^[\s#*•-]*(?:name|npc|character)\s*[:：=][\s,;]*/i;
const TITLE_WORDS = /\b(?:skills|traits|attributes|tree|list|sheet)\b/i;

/** The most lines of title above a header. */
export const PREAMBLE_LIMIT = 4;

/** Takes out a block's name and title. A bare name is only a title in a list, or if there is a `Name:` line too. */
export function takeHead(
  lines: Line[],
  { takeTitle }: Dialect,
  listOnly: boolean,
  log: Log,
): { name?: string; rest: Line[] } {
  const named = takeName(lines, log);
  if (named.rest[0] !== lines[0]) return named;
  const { name: bare, rest } = takeTitle(named.rest, log);
  if (bare && !listOnly && named.name === undefined) {
    log.note(bare, "stat");
    return { name: bare.text, rest };
  }
  log.title ??= bare;
  return { name: named.name, rest };
}

/** Notes the lines between a title and a header. One with a number may be an entry, and must not vanish. */
export function skipSubtitles(lines: Line[], log: Log): void {
  for (const line of lines) {
    if (isRated(line.text)) log.problem(line, "ambiguous");
    else log.note(line, "heading");
  }
}

/** The name on a `Name:` line. */
export function givenName(text: string): string | undefined {
  return NAME_LABEL.test(text) ? wholeText(text.replace(NAME_LABEL, "")) : undefined;
}

/** Takes out the `Name:` lines, which all agree, as the lines are one actor's. */
function takeName(lines: Line[], log: Log): { name?: string; rest: Line[] } {
  let name: string | undefined;
  const rest: Line[] = [];
  for (const line of lines) {
    const given = givenName(line.text);
    if (given === undefined) rest.push(line);
    else if (given === "") log.problem(line, "unreadable");
    else {
      name = given;
      log.note(line, "stat");
    }
  }
  return { name, rest };
}

export function writeNameLine(name: string | undefined): string[] {
  return name ? [`Name: ${writeName(name)}`] : [];
}

/** A line as one piece of text, without the quotes and empty cells that a spreadsheet adds. */
function wholeText(text: string): string {
  const [only, ...others] = filledCellsOf(text);
  return only !== undefined && others.length === 0 ? only : unquote(text.trim());
}

/** A title or bare name as a person would say it. A spreadsheet gives a name as two cells, `Name` and the name. */
export function titleOf({ line, text }: Line): Line {
  return { line, text: wholeText(text.trim().replace(/^#+|^name[\t,;]|(?: #+|:)$/gi, "")) };
}

/** Whether a first line speaks of the list below it, rather than naming a character. */
export function namesList(text: string): boolean {
  return TITLE_WORDS.test(text);
}

/** Whether a line is one name and a plain number, like `Guard 2`, which may be a name or title as well as an entry. */
export function isNumberedName(text: string): boolean {
  const [phrase, ...others] = itemsOf(text).flatMap(phrasesOf);
  return others.length === 0 && /^\d+$/.test(phrase?.value ?? "");
}

/** Whether a line's only numbers are too long for ratings, like the year in a title. */
export function isBare(text: string): boolean {
  return itemsOf(text)
    .flatMap(phrasesOf)
    .every(({ value }) => value === undefined || (namesList(text) && /\d{4}/.test(value)));
}
