import fc from "fast-check";
import { expect, it } from "vitest";
import { anyName, anyTrack, named, SEEDED } from "../testing.ts";
import { readBlock } from "./read.ts";
import { writeBlock, type TraitToWrite } from "./write.ts";

it("writes a block that a person can read, from traits in any order", () => {
  const text = writeBlock({
    name: "Nix",
    focus: { value: 2, max: 4 },
    harm: { max: 10 },
    traits: [
      { name: "Notice", rating: 2, path: ["Awareness", "Sensory"] },
      { name: "Focus", rating: 1, path: [] },
      { name: "Sensory", rating: 0, path: ["Awareness"] },
      { name: "Awareness", rating: 3, path: [] },
    ],
  });
  expect(text.split("\n")).toEqual([
    "Name: Nix",
    "Focus 2/4, Max Harm 10",
    "Awareness 3",
    "  Sensory 0",
    "    Notice 2",
    '"Focus" 1',
  ]);
});

it("keeps a first Attribute with no rating from becoming a title", () => {
  const traits = [
    { name: "Wits", rating: 1, rated: false, path: [] },
    { name: "Grit", rating: 2, path: [] },
  ];
  expect(writeBlock({ traits })).toBe('"Wits"\nGrit 2');
  expect(readBlock(writeBlock({ traits })).traits).toMatchObject(traits);
});

it("quotes an Attribute that could be taken for another game's stat", () => {
  const traits = [
    { name: "Grit", rating: 6, path: [] },
    { name: "Will", rating: 6, path: ["Grit"] },
    { name: "Health", rating: 2, path: [] },
  ];
  expect(writeBlock({ traits })).toBe('"Grit" 6\n  Will 6\n"Health" 2');
});

/** The traits at a depth, each followed by its descendants. */
function traitsAt(depth: number): fc.Arbitrary<TraitToWrite[]> {
  const branch = fc.record({
    name: anyName,
    rating: fc.option(depth === 2 ? fc.nat(20) : fc.integer({ min: -999, max: 999 })),
    below: depth === 2 ? fc.constant<TraitToWrite[]>([]) : traitsAt(depth + 1),
  });
  return named(branch).map((branches) =>
    branches.flatMap(({ name, rating, below }) => [
      { name, rating: rating ?? (depth === 0 ? 1 : 0), rated: rating !== null, path: [] },
      ...below.map((trait) => ({ ...trait, path: [name, ...trait.path] })),
    ]),
  );
}

const block = fc.record(
  { name: anyName, focus: anyTrack, harm: anyTrack, traits: traitsAt(0) },
  { requiredKeys: ["traits"] },
);

it("is undone by readBlock, whatever the names", () => {
  fc.assert(
    fc.property(block, (given) => {
      expect(readBlock(writeBlock(given))).toEqual({
        ...given,
        traits: given.traits.map((trait) => expect.objectContaining(trait)),
        problems: [],
        notes: expect.any(Array),
      });
    }),
    SEEDED,
  );
});
