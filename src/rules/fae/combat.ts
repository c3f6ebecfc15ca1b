/** What an action takes off the Reaction Margin. */
export const ACTION_COSTS = { short: 25, full: 50 } as const;

/** The Margin as a percentage of a weapon's damage, rounded up. */
export function damageOf(damage: number, margin: number): number {
  return Math.max(0, Math.ceil((damage * margin) / 100));
}
