import fc from "fast-check";
import { expect, it } from "vitest";
import { anyName, anyTrack, named, SEEDED } from "../testing.ts";
import { ATTRIBUTES, CATEGORIES, KINDS } from "./index.ts";
import { readBlock } from "./read.ts";
import { writeBlock } from "./write.ts";

it("writes a block that a person can read", () => {
  const text = writeBlock({
    name: "Bog Guard",
    attributes: { luck: 37, strength: 63 },
    reaction: 45,
    wounds: { value: 3, max: 20 },
    fatigue: { max: 18 },
    skills: [
      { name: "Spear", rating: 30, attribute: "strength", category: "combat", kind: "complex", support: "Lore (Bogs)" },
      { name: "Hide, Seek", rating: 0 },
    ],
  });
  expect(text.split("\n")).toEqual([
    "Name: Bog Guard",
    "Strength 63, Luck 37",
    "Reaction 45, Wounds 3/20, FP 18",
    "Skill, Rating, Attribute, Category, Kind, Support",
    "Spear, 30, Strength, Combat, Complex, Lore (Bogs)",
    '"Hide, Seek", 0',
  ]);
});

it("writes nothing for what a block lacks", () => {
  expect(writeBlock({ attributes: {}, reaction: 45, skills: [] })).toBe("Reaction 45");
});

it.each([
  ["Total Recall", "Total Recall"],
  ["Teetotal", "Teetotal"],
  ["तलवार", "तलवार"],
  ["Lore (तलवार)", "Lore (तलवार)"],
  ["Area 51", '"Area 51"'],
  ['6" Nail', '"6"" Nail"'],
  ["Herb\r\nLore", '"Herb Lore"'],
])("writes the name %j as %s", (name, written) => {
  expect(writeBlock({ name, attributes: {}, skills: [] })).toBe(`Name: ${written}`);
});

it.each(["None", "Survival Skills", "Skill", "Total", "Totals", "Lore", "Gear", "Lore (Luck)"])(
  "keeps a skill called %s",
  (name) => {
    const skills = [
      { name, rating: 0, rated: false },
      { name: "Sword", rating: 5, support: name },
    ];
    expect(readBlock(writeBlock({ attributes: {}, skills })).skills).toMatchObject(skills);
  },
);

const number = fc.integer({ min: -999, max: 999 });
const skill = fc
  .record(
    {
      name: anyName,
      rating: number,
      attribute: fc.constantFrom(...ATTRIBUTES),
      category: fc.constantFrom(...CATEGORIES),
      kind: fc.constantFrom(...KINDS),
      support: anyName,
    },
    { requiredKeys: ["name"] },
  )
  .map((given) => ({ rating: 0, rated: "rating" in given, ...given }));
const block = fc.record(
  {
    name: anyName,
    attributes: fc.dictionary(fc.constantFrom(...ATTRIBUTES), number),
    reaction: number,
    wounds: anyTrack,
    fatigue: anyTrack,
    skills: named(skill),
  },
  { requiredKeys: ["attributes", "skills"] },
);

it("is undone by readBlock, whatever the names", () => {
  fc.assert(
    fc.property(block, (given) => {
      expect(readBlock(writeBlock(given))).toEqual({
        ...given,
        skills: given.skills.map((each) => ({ ...each, line: expect.any(Number) })),
        problems: [],
        notes: expect.any(Array),
      });
    }),
    SEEDED,
  );
});
