export const ATTRIBUTES = [
  "strength",
  "agility",
  "stamina",
  "size",
  "charisma",
  "intelligence",
  "willpower",
  "luck",
] as const;
export type Attribute = (typeof ATTRIBUTES)[number];

export const CATEGORIES = ["general", "art", "craft", "combat", "lore"] as const;
export type Category = (typeof CATEGORIES)[number];

export const KINDS = ["simple", "complex"] as const;
export type Kind = (typeof KINDS)[number];
