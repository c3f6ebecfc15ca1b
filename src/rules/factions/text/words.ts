import type { Phrase } from "../../text/phrases.ts";
import { vocabulary } from "../../text/words.ts";

export const trackOf = vocabulary({ focus: "focus", harm: "harm", maxHarm: "max harm" });

/** The Attributes that the public tutorials name. They only settle doubts: any name can be an Attribute. */
export function isKnownAttribute(name: string): boolean {
  return /^(?:awareness|body|reaction|reasoning)$/i.test(name);
}

/** Headings that say nothing of where the names after them go. */
export const labelOf = vocabulary({ label: "traits, attributes, talents, skills, stats, tracks" });

const foreignOf = vocabulary({ stat: "health, hp, hit points, wounds, initiative, armor, armour" });
const USUAL_LIMIT = 5;

/** Whether a name and number with nothing above or below is likelier some other stat, as `Health 12` is. */
export function isOddAttribute({ name, value, quoted }: Phrase): boolean {
  return !quoted && !isKnownAttribute(name) && (foreignOf(name) !== undefined || Number(value) > USUAL_LIMIT);
}

export const columnOf = vocabulary({
  attribute: "attribute, attributes, attribute name, attr",
  talent: "talent, talents, talent name",
  skill: "skill, skills, skill name",
  name: "name, trait, traits",
  attributeRating: "attribute rating, attribute value, attribute score, attribute dots",
  talentRating: "talent rating, talent value, talent score, talent dots",
  skillRating: "skill rating, skill value, skill score, skill dots, dots, dice",
  rating: "rating, value, score, rank, level",
});
export type Column = NonNullable<ReturnType<typeof columnOf>>;
