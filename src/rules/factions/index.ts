export { netSuccesses, RESISTANCE_DIFFICULTY } from "./ability.ts";
export { compareTotals } from "./compare.ts";
export { DIFFICULTIES, difficultyReached, type DifficultyName } from "./difficulty.ts";
export { checkOdds, criticalOdds, oddsAgainstTotal, opposedOdds } from "./odds.ts";
export type { Options } from "./options.ts";
export { criticalOf, poolOf } from "./pool.ts";
export { resolveCheck, type Check, type Dice, type Result } from "./resolve.ts";
export { NORMAL_RANGES } from "./traits.ts";
