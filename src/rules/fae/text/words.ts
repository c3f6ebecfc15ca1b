import { vocabulary } from "../../text/words.ts";
import type { Attribute, Category, Kind } from "../traits.ts";
import type { SkillFields } from "./block.ts";

export const attributeOf = vocabulary<Attribute>({
  strength: "strength, str",
  agility: "agility, agi, agl, agil",
  stamina: "stamina, sta, stam, stm",
  size: "size, siz, sz",
  charisma: "charisma, cha, chr",
  intelligence: "intelligence, int, intel",
  willpower: "willpower, will, wil",
  luck: "luck, lck, luc, luk",
});

export const categoryOf = vocabulary<Category>({
  general: "general, general skill, general skills",
  art: "art, arts, art skill, art skills",
  craft: "craft, crafts, craft skill, craft skills",
  combat: "combat, combat skill, combat skills",
  lore: "lore, lores, lore skill, lore skills",
});

export const kindOf = vocabulary<Kind>({ simple: "simple, simple test", complex: "complex, complex test" });

/** Headings that say nothing of what is below them. */
export const labelOf = vocabulary({
  label:
    "skills, attributes, stats, statistics, characteristics, tracks, derived, derived stats, physical, mental, weapons, attacks",
});

const otherStatOf = vocabulary({
  reaction: "reaction",
  wounds: "wounds",
  fatigue: "fatigue",
  wp: "wp, wound points",
  fp: "fp, fatigue points",
});

export type Stat = Attribute | NonNullable<ReturnType<typeof otherStatOf>>;

export function statOf(text: string): Stat | undefined {
  return attributeOf(text) ?? otherStatOf(text);
}

/** `skill` and `name` both head the names, but only `skill` says that a row called Luck is a skill. */
export const columnOf = vocabulary({
  skill: "skill, skills, skill name",
  name: "name, trait, ability",
  rating: "rating, skill rating, score, value, level, rank, base, chance, base chance, percent, percentage, %, points",
  attribute:
    "attribute, attr, attrib, stat, primary, primary attribute, primary attr, primary stat, primary modifier, governing attribute",
  category: "category, cat, group, skill category",
  kind: "kind, test, test type, test kind",
  type: "type, skill type",
  support: "support, supporting, supporting skill, support skill, supported by",
});
export type Column = NonNullable<ReturnType<typeof columnOf>>;

/** The field that a word fills. No word belongs to two, so such words can come in any order. */
export function tagOf(text: string): SkillFields | undefined {
  const attribute = attributeOf(text);
  if (attribute) return { attribute };
  const category = categoryOf(text);
  if (category) return { category };
  const kind = kindOf(text);
  return kind && { kind };
}

/** The fields that some words fill, unless one is unknown or two fill the same. */
export function tagsOf(words: string[]): SkillFields | undefined {
  const fields: SkillFields = {};
  for (const word of words) Object.assign(fields, tagOf(word));
  return Object.keys(fields).length === words.length ? fields : undefined;
}

/** Takes the Attribute out of `Sword (Str)` or `Sword - Strength`. `Lore (Fae Courts)` and `Lore (Art)` are names. */
export function splitTags(text: string): { name: string; fields: SkillFields } | undefined {
  const start = text.search(/[([][^([]*$|\s[–—/-]\s/);
  const fields = start > 0 ? tagsOf(text.slice(start).match(/[\p{L}\d]+/gu) ?? []) : undefined;
  return fields?.attribute && { name: text.slice(0, start).trim(), fields };
}
