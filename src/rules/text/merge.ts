import type { Line, Log } from "./report.ts";

/** `rated` is false when the text gave no number: adding a list must never reset a rating. */
export interface Rated {
  line: number;
  name: string;
  rating: number;
  rated: boolean;
}

/** Adds an entry, or fills in the one with the same key. If the two disagree, the first stands. */
export function merge<Entry extends Rated>(
  entries: Map<string, Entry>,
  key: string,
  entry: Entry,
  fields: readonly (keyof Entry)[],
  at: Line,
  log: Log,
): Entry {
  const known = entries.get(key);
  if (!known) {
    entries.set(key, entry);
    return entry;
  }
  const differs = (field: keyof Entry): boolean => field in known && field in entry && known[field] !== entry[field];
  if ((known.rated && entry.rated && differs("rating")) || fields.some(differs)) {
    log.problem(at, "duplicate");
    return known;
  }
  if (entry.rated) Object.assign(known, { rating: entry.rating, rated: true });
  for (const field of fields) if (field in entry) known[field] = entry[field];
  log.note(at, "repeat");
  return known;
}
