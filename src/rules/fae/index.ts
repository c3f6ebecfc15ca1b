export { chanceOf, tenth, trackPenalty, type Test, type Track } from "./chance.ts";
export { ACTION_COSTS, damageOf } from "./combat.ts";
export { compareTests } from "./compare.ts";
export { IMPROVEMENT_WINDOW, improvementChances, improvementGain } from "./improvement.ts";
export { improvementOdds, opposedOdds, supportedChances, testOdds, type Chances } from "./odds.ts";
export type { Options } from "./options.ts";
export { resolveTest, type Result } from "./resolve.ts";
export { ATTRIBUTES, CATEGORIES, KINDS, type Attribute, type Category, type Kind } from "./traits.ts";
