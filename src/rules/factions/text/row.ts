import { cellsOf, delimiterOf } from "../../text/cells.ts";
import { isPlaceholder } from "../../text/columns.ts";
import { looksNumeric } from "../../text/numbers.ts";
import { hasName, itemsOf, phrasesOf, splitBullet, type Phrase } from "../../text/phrases.ts";
import { mask, splitOutside } from "../../text/quotes.ts";
import type { Line } from "../../text/report.ts";
import { LEVELS } from "./block.ts";
import { isKnownAttribute, labelOf, trackOf } from "./words.ts";

/** A line of an outline, a path, or a row of a table with no header. */
export interface Row {
  at: Line;
  /** How far in it starts. A bullet counts for less than a space, so that it only breaks ties. */
  indent: number;
  /** Whether only tabs or empty cells indent it, which, unlike spaces, say how many levels down it is. */
  inColumns: boolean;
  /** Empty if the line cannot be read. */
  phrases: Phrase[];
  /** `path`: each phrase is under the one before. `list`: commas, which may also mean side by side. */
  shape: "path" | "list" | "ambiguous";
  /** Where the text says so, the number of phrases that lead down to the rest, which stand side by side. */
  stem?: number;
}

type Content = Pick<Row, "phrases" | "shape" | "stem">;

const TAB_WIDTH = 4;
const HEADING_INDENT = -10;
const INDENT = /^(?:[\s,;|│├└─]|""(?=[\t,;]))*/;
const LEVEL_LABEL = /^(?:attribute|talent|skill):/i;
const ARROW = /[-=]?>|[→›»]/g;
const PLUS = /\+(?=\s*\p{L})/gu;
/** A colon before a name. Quoted names are underscores by then. */
const COLON = /:(?=\s*[\p{L}_])/gu;

function bulletWidth(bullet: string): number {
  if (bullet.startsWith("#")) return HEADING_INDENT + bullet.length * 2;
  // Word processors show depth by the bullet's shape alone.
  if (/^[○◦o]$/.test(bullet)) return 0.2;
  if (/^[▪■\uF0A7]$/.test(bullet)) return 0.3;
  return /^\d/.test(bullet) ? 0.1 : bullet.length / 10;
}

export function rowOf(at: Line): Row {
  const lead = INDENT.exec(at.text)?.[0] ?? "";
  const { bullet, rest } = splitBullet(at.text.slice(lead.length));
  // Spaces around a delimiter are only padding.
  const spacing = /[,;|]/.test(lead) ? lead.replace(/[^,;|]/g, "").replace(/./g, "\t") : lead.replaceAll('"', "");
  const indent = spacing.replaceAll("\t", " ".repeat(TAB_WIDTH)).length + bulletWidth(bullet);
  // A label, as in `Talent: Sensory`, breaks ties as a bullet does.
  const label = LEVEL_LABEL.exec(rest)?.[0].toLowerCase() ?? "";
  const rank = Math.max(
    0,
    LEVELS.findIndex((level) => label.startsWith(level)),
  );
  const inColumns = /^\t*$/.test(spacing) && !bullet && !label;
  return { at, indent: indent + rank / 10, inColumns, ...branchOf(rest.slice(label.length).trim()) };
}

/** Reads `Skills: Notice 2, Sneak 1`, `Sensory 2: Notice 2, Search 1` and the book's `Reaction + Supernatural: Ability 2`. */
function branchOf(text: string): Content {
  const [head = "", ...tails] = splitOutside(text, COLON);
  const steps = splitOutside(head, PLUS);
  const isBookPath = steps.length > 1 && (tails.length > 0 || isKnownAttribute(steps[0] ?? ""));
  const above = contentOf(isBookPath ? steps.join(">") : head);
  if (tails.length === 0) return above;

  const below = contentOf(tails.join(": "));
  const isLabel = labelOf(head) !== undefined;
  const isParent = isBookPath || isKnownAttribute(head) || above.phrases.at(-1)?.value !== undefined;
  // Otherwise the colon is part of a name, as in `Lore: Herbs 2`.
  const splits = isLabel || isParent || below.shape === "list";
  if (!splits || itemsOf(head).length > 1 || tails.some((tail) => isPlaceholder(tail) || tail.startsWith("(")))
    return contentOf(text);
  if (above.phrases.length === 0 || below.phrases.length === 0) return { phrases: [], shape: "path" };
  const stem = isLabel ? [] : above.phrases;
  const isClear =
    above.shape === "path" && tails.length === 1 && (below.shape === "list" || below.phrases.length === 1);
  return { phrases: [...stem, ...below.phrases], shape: isClear ? "path" : "ambiguous", stem: stem.length };
}

function contentOf(text: string): Content {
  const steps = splitOutside(text, ARROW);
  const items = steps.flatMap(itemsOf);
  const delimited = mask(text).includes(delimiterOf(text));
  // `Notice 2,5` has a decimal comma.
  const cells = steps.length === 1 && delimited && !/\s\d+,\d/.test(text) ? cellsOf(text) : items;
  const isGap = (cell: string): boolean => delimited && isPlaceholder(cell);
  const parts = cells.filter((cell) => !isGap(cell));

  const phrases: Phrase[] = [];
  let shape: Row["shape"] = "path";
  for (const [index, part] of parts.entries()) {
    const value = parts[index + 1];
    if (index > 0 && looksNumeric(part) && !looksNumeric(parts[index - 1] ?? "")) continue;
    if (value !== undefined && looksNumeric(value)) {
      phrases.push({ name: part, value });
      continue;
    }
    const found = phrasesOf(part);
    if (found.length > 1 && !found.every(isTrack)) shape = "ambiguous";
    for (const phrase of found) phrases.push(phrase);
  }
  const listed = phrases.length > 1 && !parts.some(looksNumeric) && !text.includes("\t");
  if (listed && steps.length > 1 && items.length > steps.length) shape = "ambiguous";
  if (listed && steps.length === 1 && shape === "path") shape = "list";
  // In `Awareness,,Notice` the Talent is missing, and in `-,Sensory` the Attribute.
  const gap = cells.findIndex(isGap);
  const lastName = cells.findLastIndex((cell) => !isGap(cell) && !looksNumeric(cell));
  if (steps.includes("") || gap === 0 || (gap === 1 && lastName === 2)) shape = "ambiguous";
  return { phrases: phrases.every(hasName) ? phrases : [], shape };
}

export function isTrack({ name, value, quoted }: Phrase): boolean {
  return !quoted && value !== undefined && trackOf(name) !== undefined;
}
