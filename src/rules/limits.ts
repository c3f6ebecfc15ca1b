/** The largest size, of either sign, of any number that a user may enter. */
export const NUMBER_LIMIT = 999;

/** The most dice in a Factions pool. */
export const DOTS_LIMIT = 20;
