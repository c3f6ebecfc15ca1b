import { givenName } from "../../text/head.ts";
import { replaceUnquoted } from "../../text/quotes.ts";
import type { Line } from "../../text/report.ts";

const TYPED_DOTS = /(?=[oO*])(?<=[\p{L})][\s:,;(]+)(?:o+|OO+|\*+)(?=\)?\s*(?:$|[,;:>]))/gu;

/** Few keyboards have a dot, so people type `Search oo` or `Search **`. */
export function withDots(at: Line): Line {
  if (givenName(at.text) !== undefined) return at;
  return { line: at.line, text: replaceUnquoted(at.text, TYPED_DOTS, (dots) => "●".repeat(dots.length)) };
}
