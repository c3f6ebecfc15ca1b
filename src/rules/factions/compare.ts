export interface Comparison {
  winner: "first" | "second" | "tie";
  by: number;
}

export function compareTotals(a: number, b: number): Comparison {
  const by = Math.abs(a - b);
  if (a > b) return { winner: "first", by };
  return { winner: a < b ? "second" : "tie", by };
}
