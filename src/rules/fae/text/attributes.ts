// The ways in which stat blocks lay out their Attributes, put as plain names and numbers.
import { looksNumeric } from "../../text/numbers.ts";
import { itemsOf } from "../../text/phrases.ts";
import { replaceUnquoted } from "../../text/quotes.ts";
import type { Line, Log } from "../../text/report.ts";
import { attributeOf, statOf } from "./words.ts";

const MODIFIER = / ?\([+−–-]\d+\)/g;
const MODIFIED = new RegExp(String.raw`(?<!\p{L} ?)\p{L}+[\s:,;|]+\d+%?${MODIFIER.source}`, "gu");

/** Drops the bracket of `Strength 63 (+6)`, which the sheet works out itself. */
export function withoutModifiers({ line, text }: Line): Line {
  const plain = (found: string): string =>
    attributeOf(found.replace(/\P{L}/gu, "")) ? found.replace(MODIFIER, "") : found;
  return { line, text: replaceUnquoted(text, MODIFIED, plain) };
}

function columnsOf(text: string): string[] {
  const items = itemsOf(text.replace(MODIFIER, ""));
  return items.length > 1 ? items : items.flatMap((item) => item.split(/\s+/));
}

/** Makes one stat line of a row of Attributes' names and the row of numbers under it. */
export function joinGrids(lines: Line[], log: Log): Line[] {
  const joined: Line[] = [];
  for (const line of lines) {
    const above = joined.at(-1) ?? line;
    const [names, numbers] = [columnsOf(above.text), columnsOf(line.text)];
    if (names.length > 1 && names.length === numbers.length && names.every(statOf) && numbers.every(looksNumeric)) {
      log.note(above, "heading");
      const text = names.map((name, index) => [name, numbers[index]].join(" ")).join(", ");
      joined.splice(-1, 1, { line: line.line, text });
    } else {
      joined.push(line);
    }
  }
  return joined;
}
