import type { Result } from "./resolve.ts";

export interface Comparison {
  winner: "first" | "second" | "tie" | "none";
  /** The gap between the Margins. It can be 0 with a winner: a success at Margin 0 beats a failure. */
  by: number;
}

/** A test's rank in a contest: a failure is below every success, even one with Margin 0. */
export function scoreOf(result: Result): number {
  return result.success ? result.margin : -1;
}

export function compareTests(a: Result, b: Result): Comparison {
  const by = Math.abs(a.margin - b.margin);
  if (scoreOf(a) > scoreOf(b)) return { winner: "first", by };
  if (scoreOf(a) < scoreOf(b)) return { winner: "second", by };
  return { winner: a.success ? "tie" : "none", by };
}
