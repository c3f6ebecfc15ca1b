import { vocabulary } from "../../text/words.ts";

export const trackOf = vocabulary({ focus: "focus", harm: "harm", maxHarm: "max harm" });

/** The Attributes that the public tutorials name. They only settle doubts: any name can be an Attribute. */
export function isKnownAttribute(name: string): boolean {
  return /^(?:awareness|body|reaction|reasoning)$/i.test(name);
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
