import { isProse, isSection } from "./asides.ts";
import { statsIn, type Dialect } from "./dialect.ts";
import { givenName, isNumberedName, NAME_LABEL, namesList, PREAMBLE_LIMIT } from "./head.ts";
import { followsGap } from "./lines.ts";
import { isRated, itemsOf, splitBullet } from "./phrases.ts";
import { mask } from "./quotes.ts";
import { Log, type Line } from "./report.ts";

/** The first actor's lines. Any from a second on are problems, since they would be added to the first. */
export function firstActor(all: Line[], dialect: Dialect, log: Log): Line[] {
  const lines = all.flatMap((line) => splitName(line, dialect));
  const second = secondActor(lines, dialect);
  if (!second) return lines;
  for (const line of all) if (line.line >= second.line) log.problem(line, "secondActor");
  return lines.filter(({ line }) => line < second.line);
}

/** Gives the name in `Wolf: Strength 45, Agility 70` a line of its own. With one stat, it could be a skill's. */
function splitName(at: Line, dialect: Dialect): Line[] {
  const { rest } = splitBullet(at.text.replace(NAME_LABEL, ""));
  // In `Sword 25, Strength 45` the comma follows an entry.
  const mark = (isRated(itemsOf(rest)[0] ?? "") ? /:| [–—-] / : /[:,]| [–—-] /).exec(mask(rest));
  if (!mark) return [at];
  const [name, stats] = [rest.slice(0, mark.index), rest.slice(mark.index + mark[0].length)];
  const isName = !dialect.statOf(name) && statsIn(name, dialect).length === 0 && !dialect.isLabel(name);
  if (!isName || isSection(name) || statsIn(stats, dialect).length < 2) return [at];
  return [`Name: ${name}`, stats].map((text) => ({ line: at.line, text }));
}

function secondActor(lines: Line[], dialect: Dialect): Line | undefined {
  const isNamed = startsWithName(lines.slice(0, PREAMBLE_LIMIT + 1), dialect);
  const stats = new Set<string>();
  let name: string | undefined;
  let hasNumbers = false;
  return lines.find((line, index) => {
    const given = givenName(line.text);
    if (given && given !== (name ??= given)) return true;
    if (hasNumbers && followsGap(line, lines[index - 1])) {
      const ahead = lines.slice(index, index + PREAMBLE_LIMIT + 1);
      if (repeatsStat(ahead, stats, dialect) || (isNamed && startsWithName(ahead, dialect))) return true;
    }
    for (const stat of statsIn(line.text, dialect)) stats.add(stat);
    hasNumbers ||= given === undefined && isRated(line.text);
    return false;
  });
}

function mayBeName(text: string, dialect: Dialect): boolean {
  return !dialect.isLabel(text) && !isSection(text) && !isProse(text) && !namesList(text);
}

/** Whether some lines, pasted alone, would begin with a name. A heading counts only above stats. */
function startsWithName(lines: Line[], dialect: Dialect): boolean {
  const [first] = lines;
  if (!first || givenName(first.text)) return true;
  if (isRated(first.text) || !mayBeName(first.text, dialect)) return false;
  const end = lines.findIndex((line, index) => index > 1 && followsGap(line, lines[index - 1]));
  const log = new Log();
  const { name } = dialect.takeTitle(end < 0 ? lines : lines.slice(0, end), log);
  return name !== undefined || (log.title !== undefined && !/^#|:$/.test(first.text.trim()));
}

/** Whether a possible name, such as `Guard 2`, stands above a stat that the text has already given. */
function repeatsStat([first, ...rest]: Line[], stats: Set<string>, dialect: Dialect): boolean {
  if (!first || !mayBeName(first.text, dialect) || statsIn(first.text, dialect).length > 0) return false;
  const entry = isNumberedName(first.text) ? rest[0] : [first, ...rest].find(({ text }) => isRated(text));
  return statsIn(entry?.text ?? "", dialect).some((stat) => stats.has(stat));
}
