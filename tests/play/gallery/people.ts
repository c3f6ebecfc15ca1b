// Who sits for the gallery: for each game a typical character, a crowded one with long names, an NPC and a blank.
import { faeActor, faeSkill, factionsActor } from "../cast.ts";

const LONG = "of the Unspeakably Overgrown Northwesternmost Borderlands";

const effect = (name, value, disabled = false) => ({
  name,
  disabled,
  system: { changes: [{ key: "system.bonus.all", type: "add", value }] },
});
const gear = (name, quantity = 1, equipped = false) => ({ name, type: "gear", system: { quantity, equipped } });
const feature = (name, kind) => ({ name, type: "trait", system: { kind } });
const weapon = (name, skill, damage) => ({ name, type: "faeWeapon", system: { skill, damage } });
const ability = (name, skill, cost) => ({ name, type: "factionsAbility", system: { skill, cost, difficulty: 12 } });
const withMore = (actor, system, effects = []) => ({ ...actor, system: { ...actor.system, ...system }, effects });

const skills = (category, attribute, ratings) =>
  Object.entries(ratings).map(([name, rating]) => faeSkill(name, rating, attribute, { category }));

const keyOf = (name) => name.split(" ")[0].toLowerCase();

/** From `{ Attribute: [rating, { Talent: [rating, { Skill: dots }] }] }`. */
const tree = (attributes) =>
  Object.entries(attributes).flatMap(([attribute, [rating, talents]]) => [
    { name: attribute, type: "factionsAttribute", system: { key: keyOf(attribute), rating } },
    ...Object.entries(talents).flatMap(([name, [rating, dotted]]) => {
      const key = keyOf(name);
      return [
        { name, type: "factionsTalent", system: { key, rating, attribute: keyOf(attribute) } },
        ...Object.entries(dotted).map(([name, dots]) => ({
          name,
          type: "factionsSkill",
          system: { dots, talent: key },
        })),
      ];
    }),
  ]);

const BODY = {
  strength: 55,
  agility: 68,
  stamina: 47,
  size: 38,
  charisma: 72,
  intelligence: 61,
  willpower: 54,
  luck: 34,
};

const FAE_ITEMS = [
  ...skills("general", "agility", { Climb: 35, Hide: 48, Listen: 41, Ride: 22 }),
  ...skills("art", "charisma", { Harp: 57, Storytelling: 44 }),
  ...skills("craft", "intelligence", { Herbalism: 38 }),
  faeSkill("Fletching", 26, "agility", { category: "craft", support: "herbalism" }),
  ...skills("combat", "strength", { Bow: 51, Sword: 42 }),
  ...skills("lore", "intelligence", { Glamours: 33, Heraldry: 18 }),
  weapon("Thornblade", "sword", 30),
  gear("Moth-wing cloak", 1, true),
  gear("Acorn lantern", 2),
  feature("Owes the river a favour", "disadvantage"),
];

const FACTIONS_ITEMS = [
  ...tree({
    Awareness: [3, { Sensory: [2, { Notice: 2, Search: 1 }], Empathy: [1, { Insight: 3 }] }],
    Body: [2, { Athletics: [2, { Move: 1, Sneak: 3 }], Fighting: [1, { Brawl: 0 }] }],
    Mind: [4, { Occult: [3, { Rituals: 4, Sigils: 2 }], Inquiry: [2, { Archives: 2 }] }],
  }),
  ability("Second Sight", "notice", 1),
  ability("Ward the Threshold", "sigils", 2),
  gear("Brass censer", 1, true),
  feature("Friend at the morgue", "advantage"),
];

export const fortySkills = () =>
  Array.from({ length: 40 }, (_, index) => faeSkill(`Knack ${String(index + 1).padStart(2, "0")}`, 10 + index));

export const PEOPLE = {
  fae: withMore(
    faeActor("Maren Thistledown", BODY, FAE_ITEMS),
    {
      reaction: 58,
      wounds: { value: 7, max: 24 },
      fatigue: { value: 3, max: 20 },
      notes: "<p>Moonlit: [[/test Hide -10]]</p>",
    },
    [effect("Mist", -10, true)],
  ),
  faeCrowded: withMore(
    faeActor(`Brutus ${LONG}`, { ...BODY, strength: 112 }, [
      ...FAE_ITEMS,
      ...fortySkills(),
      faeSkill(`Customs ${LONG}`, 104, "intelligence", { category: "lore", support: "heraldry" }),
      faeSkill("Whittling", 5, ""),
      weapon(`Halberd ${LONG}`, "lost", 120),
      gear(`Map ${LONG}`, 999),
    ]),
    { wounds: { value: 100, max: 120 }, fatigue: { value: 11, max: 20 } },
    [
      effect(`Curse ${LONG}`, -20),
      { name: "Mead", system: { changes: [{ key: "system.attributes.size.rating", type: "add", value: 10 }] } },
    ],
  ),
  faeNpc: faeActor("Bog Troll", BODY, skills("combat", "strength", { Club: 45, Sword: 20 }), "faeNpc"),
  faeBlank: { name: "Newcomer", type: "faeCharacter" },
  factions: withMore(
    factionsActor("Nix Calloway", FACTIONS_ITEMS),
    { focus: { value: 6, max: 8 }, harm: { value: 2, max: 10 } },
    [effect("Sleepless", -1, true)],
  ),
  factionsCrowded: withMore(
    factionsActor(`Odile ${LONG}`, [
      ...FACTIONS_ITEMS,
      ...tree({
        [`Spirit ${LONG}`]: [12, { [`Rites ${LONG}`]: [3, { [`Hymns ${LONG}`]: 14, Omens: 5 }] }],
      }),
      { name: "Stray", type: "factionsSkill", system: { dots: 1, talent: "lost" } },
      ability(`Summon Hounds ${LONG}`, "lost", 10),
    ]),
    { focus: { value: 12, max: 12 } },
    [effect(`Curse ${LONG}`, -2)],
  ),
  factionsNpc: factionsActor("Night Porter", tree({ Awareness: [2, { Sensory: [1, { Notice: 1 }] }] }), "factionsNpc"),
  factionsBlank: { name: "Stranger", type: "factionsCharacter" },
};
