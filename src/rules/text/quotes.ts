/** Quoted text, or text in brackets up to two deep. No separator or number inside one counts. */
const SPAN = /(?<![^\s,;|:>])(?:"[^"]*")+|\((?:[^()]|\([^()]*\))*\)|\[[^[\]]*\]|（[^（）]*）/g;
const QUOTED = /^(?:"[^"]*")+$/;
const PLAIN = /^\p{L}[\p{L}\p{M} '’&-]*(?:(?<!-)|\([\p{L}\p{M} '’&-]+\))$/u;

export function replaceSpans(text: string, replace: (span: string) => string): string {
  return text.replace(SPAN, replace);
}

/** Replaces a global pattern except in quotes, which keep a name as it stands. */
export function replaceUnquoted(text: string, pattern: RegExp, replace: (found: string) => string): string {
  return text
    .split(/("[^"]*")/)
    .map((part, index) => (index % 2 === 0 ? part.replace(pattern, replace) : part))
    .join("");
}

/** The same text with its spans filled in, to search by position. */
export function mask(text: string): string {
  return replaceSpans(text, (span) => "_".repeat(span.length));
}

/** Splits at a global pattern, except inside quotes and brackets. The parts are trimmed and keep their quotes. */
export function splitOutside(text: string, separator: RegExp): string[] {
  const parts: string[] = [];
  let start = 0;
  for (const match of mask(text).matchAll(separator)) {
    parts.push(text.slice(start, match.index).trim());
    start = match.index + match[0].length;
  }
  return [...parts, text.slice(start).trim()];
}

export function isQuoted(text: string): boolean {
  return QUOTED.test(text);
}

export function unquote(text: string): string {
  return isQuoted(text) ? text.slice(1, -1).replaceAll('""', '"').trim() : text;
}

/** A name is one line, so a line break in it becomes a space. */
export function quote(name: string): string {
  return `"${name.replaceAll('"', '""').replace(/[\r\n]+/g, " ")}"`;
}

/** Quotes a name unless it is plain words, which no reader can take for anything else. */
export function writeName(name: string): string {
  return PLAIN.test(name) && !/^totals?$/i.test(name) ? name : quote(name);
}
