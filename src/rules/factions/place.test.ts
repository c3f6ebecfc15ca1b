import { expect, test } from "vitest";
import { inKnownPlaces } from "./place.ts";
import { readTree } from "./read.ts";

const KNOWN = [
  "A",
  "A>Sensory",
  "A>Sensory>Notice",
  "A>Sensory>Lore",
  "B",
  "B>Covert",
  "B>Covert>Sneak",
  "B>Covert>Lore",
];

const place = (text) =>
  inKnownPlaces(
    readTree(text).traits,
    KNOWN.map((known) => known.split(">")),
  );
const written = ({ path, name, rating, rated }) => [...path, name].join(">") + (rated ? ` ${rating}` : "");

test.each([
  ["a flat list", "A 3\nsensory 2\nNOTICE 2", "A 3, A>Sensory 2, A>Sensory>Notice 2"],
  ["the same, from the bottom up", "Notice 2\nSensory 1\nA 3", "A 3, A>Sensory 1, A>Sensory>Notice 2"],
  [
    "a list on one line",
    "Skills: Notice 2, Sneak 1",
    "A, A>Sensory, A>Sensory>Notice 2, B, B>Covert, B>Covert>Sneak 1",
  ],
  ["a Skill named like its Talent", "Sensory 2\n  Sensory 1", "A, A>Sensory 2, A>Sensory>Sensory 1"],
  ["a name that spells out a place", "ASensory 1\nSensory 2", "ASensory 1, A, A>Sensory 2"],
  ["a Skill alone", "Sneak 0", "B, B>Covert, B>Covert>Sneak 0"],
  ["the most dots", '"Sneak" 20', "B, B>Covert, B>Covert>Sneak 20"],
  ["a Skill straight under its Attribute", "B 3\n  Sneak 2", "B 3, B>Covert, B>Covert>Sneak 2"],
  ["a Talent with a new Skill", "Sensory 2\n  Track 1", "A, A>Sensory 2, A>Sensory>Track 1"],
  ["a Talent of any rating", '"Sensory" 25', "A, A>Sensory 25"],
  ["twins, told apart by what is above", "B\n  Lore 1", "B, B>Covert, B>Covert>Lore 1"],
  ["twins with nothing to tell them apart", "Lore 1", "Lore 1"],
  ["a name under another Attribute", "B 1\n  Notice 2", "B 1, B>Notice 2"],
  ["a Talent named like its Attribute", "B 1\n  B 2", "B 1, B>B 2"],
  ["a Skill's name with traits below it", "Notice 2\n  Far 1", "Notice 2, Notice>Far 1"],
  ["a name that the text also has in its known place", "A 1\n  Sensory 2\nSensory 3", "A 1, A>Sensory 2, Sensory 3"],
  ["more than any Skill can have", '"Notice" 21', "Notice 21"],
  ["less than any Skill can have", "Notice -1", "Notice -1"],
])("%s", (_, text, expected) => {
  expect(place(text).map(written).join(", ")).toBe(expected);
});

test("a trait with no number starts as its true level does", () => {
  expect(place("Notice")).toEqual([
    { line: 1, level: "attribute", name: "A", rating: 1, rated: false, path: [] },
    { line: 1, level: "talent", name: "Sensory", rating: 0, rated: false, parent: "A", path: ["A"] },
    { line: 1, level: "skill", name: "Notice", rating: 0, rated: false, parent: "Sensory", path: ["A", "Sensory"] },
  ]);
});
