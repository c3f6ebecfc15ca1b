import { filledCellsOf } from "../../text/cells.ts";
import { isRated, splitBullet } from "../../text/phrases.ts";
import { isQuoted } from "../../text/quotes.ts";
import type { Line } from "../../text/report.ts";
import type { Category } from "../traits.ts";
import type { Draft } from "./draft.ts";
import { categoryOf, labelOf } from "./words.ts";

/** The one thing that a line says, without its bullet and empty cells. A name in quotes is never a heading. */
function wordsOf(text: string): string {
  const { rest } = splitBullet(text);
  return isQuoted(rest) ? "" : filledCellsOf(rest).join();
}

/** The category that a line names, if it says nothing else. */
export function categoryIn(text: string): Category | undefined {
  return categoryOf(wordsOf(text));
}

/** Whether a line is a heading by its words alone, as `Stats` and `COMBAT` are. */
export function isKnownHeading(text: string): boolean {
  return (labelOf(wordsOf(text)) ?? categoryIn(text)) !== undefined;
}

/** Whether a line only introduces those below it. */
export function isHeading(text: string): boolean {
  return isKnownHeading(text) || (/^#+\s|:$|^\w+ skills$/i.test(text.trim()) && !isRated(text));
}

/** A heading gives the skills below it its category, or none. */
export function readHeading(at: Line, next: Line | undefined, draft: Draft): void {
  // These are also skills' names, so among skills with no ratings it takes an earlier heading to tell.
  const mayBeSkill = /^(?:Art|Craft|Lore|art|craft|lore)$/.test(at.text.trim());
  if (mayBeSkill && !draft.category && !isRated(next?.text ?? "")) return draft.log.problem(at, "headingOrSkill");
  draft.category = categoryIn(at.text);
  draft.log.note(at, "heading");
}
