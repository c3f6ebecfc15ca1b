// The parts of a stat block that hold no skill or trait: descriptions, gear and the like.
import { statsIn, type Dialect } from "./dialect.ts";
import { followsGap } from "./lines.ts";
import { isRated, itemsOf, phrasesOf, PROSE_WORDS, splitBullet } from "./phrases.ts";
import { mask, splitOutside } from "./quotes.ts";
import type { Line, Log } from "./report.ts";
import { vocabulary } from "./words.ts";

const sectionOf = vocabulary({
  powers: "special abilities, special ability, abilities, powers, advantages, disadvantages",
  gear: "gear, equipment, inventory, items, possessions, treasure",
  notes: "notes, description, appearance, background",
});

/** Whether a line is a sentence. `Climb, Herb Lore.` is a list. */
export function isProse(text: string): boolean {
  const items = itemsOf(splitBullet(text).rest);
  if (items.some((item) => phrasesOf(item).at(-1)?.value !== undefined)) return false;
  if (/^(?:An?|He|She|It|They) \p{Ll}+ /u.test(splitBullet(text).rest)) return true;
  const ends = /[.!?]$/.test(text.trim());
  // Each step of a path is a name of its own.
  const parts = items.flatMap((item) => splitOutside(item, /[>→›»+]/g)).map(mask);
  return parts.some((item) => item.split(/\s+/).length >= PROSE_WORDS || (ends && / \p{Ll}{4}/u.test(item)));
}

/** Whether a line begins a section such as `Gear:`. Without its colon, an indented one is an entry of that name. */
export function isSection(text: string): boolean {
  const [label = "", content] = splitBullet(text).rest.split(":");
  return sectionOf(label) !== undefined && (content !== undefined || /^[\p{L}#]/u.test(text));
}

export function withoutAsides(lines: Line[], dialect: Dialect, log: Log): Line[] {
  return withoutDescription(withoutSections(lines, dialect, log), dialect, log);
}

function indentOf({ text }: Line): number {
  const { bullet } = splitBullet(text);
  return text.search(/[^\s,;]/) + (bullet && !bullet.startsWith("#") ? 1 : 0);
}

/** A section holds what is indented under it. If nothing is, it runs to a blank line, a heading or a stat. */
function withoutSections(lines: Line[], dialect: Dialect, log: Log): Line[] {
  let holds: ((line: Line, above?: Line) => boolean) | undefined;
  return lines.filter((line, index) => {
    if (isSection(line.text)) {
      const isUnder = (entry: Line): boolean => indentOf(entry) > indentOf(line);
      const runsOn = (entry: Line, above?: Line): boolean =>
        (above === line || !followsGap(entry, above)) &&
        !dialect.isLabel(entry.text.replace(/:.*/, "")) &&
        statsIn(entry.text, dialect).length === 0;
      holds = /:\s*\S/.test(line.text) || isUnder(lines[index + 1] ?? line) ? isUnder : runsOn;
    } else if (!holds?.(line, lines[index - 1])) {
      holds = undefined;
      return true;
    }
    log.problem(line, "otherSection");
    return false;
  });
}

/** Words between a name and its stats describe the actor, even if they make no sentence. */
function withoutDescription(lines: Line[], dialect: Dialect, log: Log): Line[] {
  const [first, ...rest] = lines;
  if (!first || dialect.isLabel(first.text) || statsIn(first.text, dialect).length > 0) return lines;
  const describes = (text: string): boolean =>
    /^[\p{L}(][^:>\t]*$/u.test(text) &&
    !isRated(text) &&
    !dialect.isLabel(text) &&
    !itemsOf(text).some(dialect.statOf) &&
    dialect.mayDescribe(text);
  const end = rest.findIndex(({ text }) => !isProse(text) && !describes(text));
  const next = rest.slice(end).find(({ text }) => !dialect.isLabel(text));
  if (statsIn(next?.text ?? "", dialect).length === 0) return lines;
  for (const line of rest.slice(0, end)) log.problem(line, "prose");
  return [first, ...rest.slice(end)];
}
