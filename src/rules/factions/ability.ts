/** The Difficulty of a resistance check against a Special Ability. */
export const RESISTANCE_DIFFICULTY = 12;

/** `resisted` is what the resistance check takes off; `counter`, a Counter's successes, comes off as well. */
export function netSuccesses(
  successes: number,
  resistanceSuccesses: number,
  counter: number,
): { resisted: number; net: number } {
  const resisted = Math.max(0, Math.floor(resistanceSuccesses / 2));
  return { resisted, net: Math.max(0, successes - resisted - counter) };
}
