import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { anyText, lostLines, problemsOf, SEEDED } from "../testing.ts";
import { readBlock, readTree, type Trait } from "./read.ts";

/** Traits in short: `path/name=rating`, with `?` for no rating. */
function short({ traits }: { traits: Trait[] }): string {
  return traits
    .map(({ path, name, rating, rated }) => `${[...path, name].join("/")}=${rated ? rating : "?"}`)
    .join(" ");
}

const FULL = "Wits=3 Wits/Sense=2 Wits/Sense/Spot=2 Wits/Sense/Hear=0 Grit=4";
const SKILLS = "Wits=? Wits/Sense=? Wits/Sense/Spot=2 Wits/Sense/Hear=0";

describe("readTree", () => {
  it("gives each trait its line, level and ancestors, and a rating if it has none", () => {
    expect(readTree("Wits\n\n  Sense\n    Spot")).toStrictEqual({
      traits: [
        { line: 1, level: "attribute", name: "Wits", rating: 1, rated: false, path: [] },
        { line: 3, level: "talent", name: "Sense", rating: 0, rated: false, parent: "Wits", path: ["Wits"] },
        { line: 4, level: "skill", name: "Spot", rating: 0, rated: false, parent: "Sense", path: ["Wits", "Sense"] },
      ],
      problems: [],
      notes: [],
    });
  });

  it.each([
    ["", ""],
    ["Wits 3\n  Sense 2\n    Spot 2\n    Hear 0\nGrit 4", FULL],
    ["\uFEFFWits: 3\r\n\r\n\tSense (2)\r\n\t\tSpot 2 dots\r\n\t\tHear ○○○○\r\nGrit ●●●●○\r\n", FULL],
    ["   Wits 3:\n    Sense 2\n           Spot ● ● ○\n          Hear 0\n   Grit 4", FULL],
    ["Wits 3\n\tSense 2\n        Spot 2\n\t    Hear 0\nGrit 4", FULL],
    ["- Wits 3\n  * Sense ••\n    • Spot●●\n    • Hear 0\n- Grit 4", FULL],
    ["Wits 3\n- Sense 2\n-- Spot 2\n-- Hear 0\nGrit 4", FULL],
    ["●\tWits 3\no\tSense 2\n■\tSpot 2\n■\tHear 0\n●\tGrit 4", FULL],
    ["9. Wits 3\na) Sense 2\n  1. Spot 2\n  2. Hear 0\n10. Grit 4", FULL],
    ["# Wits 3\n## Sense 2\n- Spot 2\n- Hear 0\n# Grit 4", FULL],
    ["Wits 3\n└─ Sense 2\n   ├─ Spot 2\n   └─ Hear 0\nGrit 4", FULL],
    ["Wits 3\n  Sense 2\n    Spot 2, Hear 0\nGrit 4", FULL],
    ["Wits\t\t\t3\n\tSense\t\t2\n\t\tSpot\t2\n\t\tHear\t0\nGrit\t\t\t4", FULL],
    ['Wits;3\n"";"Sense";"2"\n ; ; Spot;●●\n;;Hear 0\nGrit;4', FULL],
    ["Wits,3,Sense,2,Spot,2\nWits,3,Sense,2,Hear,0\nGrit,4", FULL],
    ["Wits 3 > Sense 2 > Spot ●●\nwits -> SENSE → Hear 0\nGrit 4", FULL],
    ["Name,Rating\nWits,3\n  Sense,2\n    Spot,2\n    Hear,0\nGrit,4", FULL],
    ["Attribute,Talent,Skill,Dots\nWits,,,3\n,Sense,,2\n,,Spot,2\nWits,Sense,Hear,0\nGrit,-,-,4", FULL],
    ["Attribute;Rating;Talent;Rating;Skill;Dots\nWits;3;Sense;2;Spot;2\n;;;;Hear;0\nGrit;4", FULL],
    [
      "Skill\tDots\tTalent Rating\tTalent\tAttribute\nSpot\t2\t2\tSense\tWits 3\nHear\t0\t2\tSense\tWits\n\t4\t\t\tGrit",
      FULL,
    ],
    ["Attribute,Rating,Talent,Skill\nWits,2,Sense,Spot\nWits.,0,Sense,Hear", SKILLS],
    ["Wits,Sense,Spot,2\nWits,Sense,Hear,0", SKILLS],
    ["Wits > Sense > Spot\t2\nWits > Sense > Hear, 0", SKILLS],
    ["Attribute: Wits 3\nTalent: Sense 2\nSkill: Spot 2\nSkill: Hear 0\nAttribute: Grit 4", FULL],
    ["Grit\nWits\n  Sense", "Grit=? Wits=? Wits/Sense=?"],
    ["True Grit\nWits\nGuile", "True Grit=? Wits=? Guile=?"],
    ["Wits", "Wits=?"],
    ["Wits, Sense\nGrit 4", "Wits=? Wits/Sense=? Grit=4"],
    ["Wits > Sense\nGrit 4", "Wits=? Wits/Sense=? Grit=4"],
    ["Wits\n  Sense 2\nGrit 4", "Wits=? Wits/Sense=2 Grit=4"],
    ["Wits\nGrit 4\nGuile", "Wits=? Grit=4 Guile=?"],
    ["Body, Sense, Spot 2", "Body=? Body/Sense=? Body/Sense/Spot=2"],
    [" Wits 3\nGrit 4", "Wits=3 Grit=4"],
    ["Attribute,Rating\nWits,3", "Wits=3"],
    ["Attribute Rating,Attribute,Talent\n3,Wits,Sense", "Wits=3 Wits/Sense=?"],
    ["Attribute,Talent\nArea 51 Lore,Sense", "Area 51 Lore=? Area 51 Lore/Sense=?"],
    ["Wits 3\n  Sense 2\n    Focus 1, Harm 2", "Wits=3 Wits/Sense=2 Wits/Sense/Focus=1 Wits/Sense/Harm=2"],
    ["Wits\nGrit", "Wits=? Grit=?"],
    ["Body\nWits 3", "Body=? Wits=3"],
    ["Awareness 3, Body 2", "Awareness=3 Body=2"],
    ["A 1, B 2, C 3, D 4", "A=1 B=2 C=3 D=4"],
    ["Wits 1\n General\n  Run\nGrit 1\n General 2", "Wits=1 Wits/General=? Wits/General/Run=? Grit=1 Grit/General=2"],
    ["Focus 3\n  Harm 2", "Focus=3 Focus/Harm=2"],
    ["知覚３\n\u3000感覚２\n\u3000\u3000Слух (a, b) ٢", "知覚=3 知覚/感覚=2 知覚/感覚/Слух (a, b)=2"],
    ["Wits 3 :\n  Sense 2", "Wits=3 Wits/Sense=2"],
    ["Wits 1 dot\nGrit,1 dot", "Wits=1 Grit=1"],
    ["Wits -1\n  Sense 25", "Wits=-1 Wits/Sense=25"],
    ["Wits 3\n  Best skill: Spot 2", "Wits=3 Wits/Best skill: Spot=2"],
    ["Wits>Sense", "Wits=? Wits/Sense=?"],
    ['"Wits"\t3\n""\t"Sense"\t2\n""\t"Lore"\t1\n\tSight\t0', "Wits=3 Wits/Sense=2 Wits/Lore=1 Wits/Sight=0"],
    ["Attribute: Wits 3\nTalent: Sense 2\n  Spot 2", "Wits=3 Wits/Sense=2 Wits/Sense/Spot=2"],
    ["Body 3\n  Sense 2", "Body=3 Body/Sense=2"],
    ["Wits,3,Sense", "Wits=3 Wits/Sense=?"],
    ["Wits,,-,3", "Wits=3"],
    ["Wits,,3,Sense", "Wits=3 Wits/Sense=?"],
    ["Wits 3\nFocus", "Wits=3 Focus=?"],
    ['"Focus" 4', "Focus=4"],
    ["Rank,Level", "Rank=? Rank/Level=?"],
    [",Name,Rating\nWits,3", "Wits=3"],
    ["Rating,Attribute\n3,Wits", "Wits=3"],
    ["Attribute,Talent,Attribute Rating,Talent Rating\nWits,Sense,3,2", "Wits=3 Wits/Sense=2"],
    ["Attribute,Rating,Talent,Talent Rating\nWits,3,Sense,2", "Wits=3 Wits/Sense=2"],
    ["Attribute,Notes,Rating,Talent,Rating\nWits,,3,Sense,2", "Wits=3 Wits/Sense=2"],
    ["Attribute,Talent\nSt. Elmo,Sense", "St. Elmo=? St. Elmo/Sense=?"],
    ["Wits 3\n  Social skills:\n    Charm 2", "Wits=3 Wits/Social skills=? Wits/Social skills/Charm=2"],
    ["Tree Lore", "Tree Lore=?"],
    ["A\nB\nC\nD\nE\nAttribute,Talent\nF,G", "A=? B=? C=? D=? E=? F=? F/G=?"],
    ["Wits\nTraits:", "Wits=?"],
    ['"Wits" \nGrit 2', "Wits=? Grit=2"],
    ["Tree Lore > Oaks\nGrit 4", "Tree Lore=? Tree Lore/Oaks=? Grit=4"],
    ["True Grit\nWits", "True Grit=? Wits=?"],
    ["Wits\n  Reaction\nGrit", "Wits=? Wits/Reaction=? Grit=?"],
    ["Attribute,Rating\nFocus,3", "Focus=3"],
    ["Wits 3\n Skills: \n  Sense 2", "Wits=3 Wits/Sense=2"],
    ["Notice ●●, Sneak ●●●", "Notice=2 Sneak=3"],
    ["Notice 2, Sneak 3\nMove 1; Search 2", "Notice=2 Sneak=3 Move=1 Search=2"],
    [
      "Wits 3\n  Sense 2, Guile 1\nGrit 4\n  Sense 1, Will 2",
      "Wits=3 Wits/Sense=2 Wits/Guile=1 Grit=4 Grit/Sense=1 Grit/Will=2",
    ],
    ["Wits 3,Sense 2,Spot 2\nWits 3,Sense 2,Hear 0\nGrit 4", FULL],
    ["Wits 3\nWits 3\nNotice 2, Sneak 1", "Wits=3 Notice=2 Sneak=1"],
    ["Skills: Notice 7, Sneak 1\n**Talents:** Sense, Guile", "Notice=7 Sneak=1 Sense=? Guile=?"],
    ["Skills: Notice 2", "Notice=2"],
    ["Wits 3\n  Sense 2: Spot 2, Hear 0\nGrit 4", FULL],
    ["Wits 3 > Sense 2:Spot oo, Hear 0\nGrit 4", FULL],
    ["Wits\n  Sense: Spot 2; Hear 0", SKILLS],
    ['Sense 2: "Spot" 1\nBody: Move 2', "Sense=2 Sense/Spot=1 Body=? Body/Move=2"],
    ["Body 3\nSkills:\n  Notice 2\n  Sneak OO", "Body=3 Notice=2 Sneak=2"],
    ['"Lore: Herbs" 2', "Lore: Herbs=2"],
    ["Wits,3,Lore: Herbs,2\nWits 3 > Lore: Bogs 1", "Wits=3 Wits/Lore: Herbs=2 Wits/Lore: Bogs=1"],
    ["Reaction + Supernatural: Ability 2", "Reaction=? Reaction/Supernatural=? Reaction/Supernatural/Ability=2"],
    ["Wits 3+Sense 2: Spot 2, Hear 0\nGrit 4", FULL],
    ["Wits + Sense: Spot 2\nWits + Sense: Hear 0", SKILLS],
    ["Body + General 2\nSword + Board +1", "Body=? Body/General=2 Sword + Board=1"],
    ["**Wits** 3\n  *Sense* **\n    Spot: oo\n    Hear 0\n__Grit__ (oooo)", FULL],
    ["Search oo, Notice o\nKazoo\nTest of Will 1", "Search=2 Notice=1 Kazoo=? Test of Will=1"],
    ['Search oo\n"Big oo" 1', "Search=2 Big oo=1"],
    ['Wits 5\nBody 12\n"Health" 12\nGrit ●●●●●●', "Wits=5 Body=12 Health=12 Grit=6"],
    ["Wits 12\n  Health 12\nGrit 9 > Will 9", "Wits=12 Wits/Health=12 Grit=9 Grit/Will=9"],
    ["Wits 3\n  Skills\n  - Traits\nSkills \nGrit 4", "Wits=3 Wits/Skills=? Wits/Skills/Traits=? Grit=4"],
    ["Body: (3)", "Body=3"],
    ["Body, Awareness", "Body=? Awareness=?"],
    ["A, B, C, D", "A=? B=? C=? D=?"],
    ["A 1\n  B, C, D", "A=1 A/B=? A/C=? A/D=?"],
    ["A 1, B 2\nC 1, B 2", "A=1 B=2 C=1"],
    ["A 1\n  B 1: C 7, D 0\n    E 1", "A=1 A/B=1 A/B/C=7 A/B/D=0 A/B/E=1"],
    ["A 1\n  B 1 > C 7", "A=1 A/B=1 A/B/C=7"],
    ["A 1\n B 1\n  C 2, Lore: Herbs 1, D 2", "A=1 A/B=1 A/B/C=2 A/B/Lore: Herbs=1 A/B/D=2"],
    ["Search OOO\nNotice oo > Far o", "Search=3 Notice=2 Notice/Far=1"],
    ["Gift of Luck\nWar oath", "Gift of Luck=? War oath=?"],
    ["Body 3\n## Skills\n- Notice 2", "Body=3 Notice=2"],
    ["Body > Close Combat > Two Handed Swords", "Body=? Body/Close Combat=? Body/Close Combat/Two Handed Swords=?"],
    ["None > Sense", "None=? None/Sense=?"],
    ["- Wits 3\n○ Sense 2", "Wits=3 Wits/Sense=2"],
  ])("reads %j", (text, expected) => {
    const reading = readTree(text);
    expect([short(reading), reading.problems, reading.title]).toEqual([expected, [], undefined]);
  });

  it.each([
    ["My campaign\nWits\n  Sense", "My campaign", "Wits=? Wits/Sense=?"],
    ["Nix\n  Body 3", "Nix", "Body=3"],
    ["Nix\nWits,Sense", "Nix", "Wits=? Wits/Sense=?"],
    ["Our tree\nWits\n  Sense", "Our tree", "Wits=? Wits/Sense=?"],
    ["Nix\n\nWits 3\n  Sense", "Nix", "Wits=3 Wits/Sense=?"],
    ["Nix\n  Wits 3\n    Sense\n      Spot", "Nix", "Wits=3 Wits/Sense=? Wits/Sense/Spot=?"],
    ["Season 2,,\nby Ann\nAttribute,Talent\nWits,Sense", "Season 2", "Wits=? Wits/Sense=?"],
    ["Source: Ann\nAttribute,Talent\nWits,Sense", "Source: Ann", "Wits=? Wits/Sense=?"],
    ["Marsh\nby Ann\nMonday\nv2\nAttribute,Talent\nWits,Sense", "Marsh", "Wits=? Wits/Sense=?"],
    ["Nix\nTraits:\nWits 3", "Nix", "Wits=3"],
    ["Our tree\nWits\nGrit", "Our tree", "Wits=? Grit=?"],
    ["My  campaign\nWits\n  Sense", "My  campaign", "Wits=? Wits/Sense=?"],
    ["Nobody\nWits 3", "Nobody", "Wits=3"],
    ["Body Double\nWits 3", "Body Double", "Wits=3"],
  ])("finds the title of %j", (text, title, traits) => {
    const reading = readTree(text);
    expect([short(reading), reading.problems, reading.title]).toEqual([traits, [], { line: 1, text: title }]);
  });

  it.each([
    ["A 1\n B 1\n  C 21\n  D -1\n  E 20", "A=1 A/B=1 A/B/E=20", ["3 outOfRange C 21", "4 outOfRange D -1"]],
    ["A 1\nB 2,5\n C 1\nD 1000", "A=1", ["2 notWholeNumber B 2,5", "3 noParent C 1", "4 notAttribute D 1000"]],
    ["A 1\n B 1\n  C 1\n   D 1\nA > B > C > D", "A=1 A/B=1 A/B/C=1", ["4 tooDeep D 1", "5 tooDeep A > B > C > D"]],
    ["    B 1\nA 1", "A=1", ["1 noParent B 1"]],
    ["A 1\n\tB 1\nC 1\n\t\tD 1", "A=1 A/B=1 C=1", ["4 noParent D 1"]],
    ["A 1\n    B 1\n  C 1", "A=1 A/B=1", ["3 unevenIndent C 1"]],
    ["A 1\na 2\n B 1", "A=1 A/B=1", ["2 duplicate a 2"]],
    [
      "A 1, B\nA 1 B 2\nA,,C,2\nA > B > C, D",
      "",
      ["1 ambiguous A 1, B", "2 ambiguous A 1 B 2", "3 ambiguous A,,C,2", "4 ambiguous A > B > C, D"],
    ],
    ["A 1\n???\n B 1\nC,1,2", "A=1", ["2 unreadable ???", "3 noParent B 1", "4 unreadable C,1,2"]],
    [
      "Attribute,Talent,Skill,Notes\nA,B,C,old\nD,,E",
      "A=? A/B=? A/B/C=? D=?",
      ["1 unknownColumn Notes", "3 noParent D,,E"],
    ],
    [
      "Attribute,Talent,Dots\nA,,1\n,,2\nB,C,1,5\n,D",
      "A=1",
      ["3 unreadable ,,2", "4 unreadable B,C,1,5", "5 noParent ,D"],
    ],
    ["Name,Rating,Parent\nSpot,2,Sense", "", ["1 unknownColumn Parent", "2 ambiguous Spot,2,Sense"]],
    [
      "A 1\n        B 1\n      C 1\nD 1\n  E 1\n F 1",
      "A=1 A/B=1 D=1 D/E=1",
      ["3 unevenIndent C 1", "6 unevenIndent F 1"],
    ],
    ["\t\tC 1\nA 1\n\tB 1", "A=1 A/B=1", ["1 noParent C 1"]],
    ["A 1, B, C\nA 1 B 2 > C", "", ["1 ambiguous A 1, B, C", "2 ambiguous A 1 B 2 > C"]],
    ["A 1, B 1, C -1000, Focus 4", "A=1 B=1", ["1 outOfRange C -1000", "1 notInList Focus 4"]],
    ["A 1\nA 1.5 > B", "A=1", ["2 notWholeNumber A 1.5 > B"]],
    ["Attribute,Talent,Rating,Dots\nA,B,1,2\n-,-", "", ["2 ambiguous A,B,1,2"]],
    ["A 1\n  B 1\n  Focus 2/4", "A=1 A/B=1", ["3 notInList Focus 2/4"]],
    ["Focus 2/4\nA 1", "A=1", ["1 notInList Focus 2/4"]],
    ["Attribute,Talent,Skill\n,B,C", "", ["2 noParent ,B,C"]],
    ["A 1\n B 1\n  C 1\n   D 1, E 1", "A=1 A/B=1 A/B/C=1", ["4 tooDeep D 1", "4 tooDeep E 1"]],
    ["A > B > C > D", "", ["1 tooDeep A > B > C > D"]],
    ["A 12,5", "", ["1 notWholeNumber A 12,5"]],
    ["A 1\n3,B", "A=1", ["2 unreadable 3,B"]],
    ["Focus 4 Wits 3", "", ["1 ambiguous Focus 4 Wits 3"]],
    ["Body 3 Awareness 2", "", ["1 ambiguous Body 3 Awareness 2"]],
    ["A,,C,,2", "", ["1 ambiguous A,,C,,2"]],
    ["A,-,C,2\nA,n/a,C", "", ["1 ambiguous A,-,C,2", "2 ambiguous A,n/a,C"]],
    ["A,3\n-,B,2", "A=3", ["2 ambiguous -,B,2"]],
    ["Attribute,Talent\nn/a,n/a", "", ["2 unreadable n/a,n/a"]],
    ['Attribute,Talent\n"A,B', "", ['2 unreadable "A,B']],
    ["Wits 3\n  Sense 2\nAttribute,Talent\nGrit,Will", "Grit=? Grit/Will=?", ["2 ambiguous Sense 2"]],
    ["Season 2\nAttribute,Talent\nWits,Sense\nHarm 0/10", "Wits=? Wits/Sense=?", ["4 notInList Harm 0/10"]],
    ["Wits\n  ???", "Wits=?", ["2 unreadable ???"]],
    ["Attribute,Rating\nWits,3/4\nGrit", "Grit=?", ["2 notWholeNumber Wits,3/4"]],
    ["A 1\n  B 1\n    C 1\n   D 1", "A=1 A/B=1 A/B/C=1", ["4 unevenIndent D 1"]],
    ["A, B 2, C", "", ["1 ambiguous A, B 2, C"]],
    ["# Wits 3\n### Sense 2\n## Grit 4", "Wits=3 Wits/Sense=2", ["3 unevenIndent ## Grit 4"]],
    ["Body 3\n  Focus 2/4, Max Harm 10", "Body=3", ["2 notInList Focus 2/4", "2 notInList Max Harm 10"]],
    ["## Sense 2\n# Wits 3", "Wits=3", ["1 noParent ## Sense 2"]],
    ["Focus 4 Wits 3 Grit 2 Guile 1", "", ["1 ambiguous Focus 4 Wits 3 Grit 2 Guile 1"]],
    ["A > > C", "", ["1 ambiguous A > > C"]],
    ["Wits 3\nTraits: none", "Wits=3", ["2 unreadable Traits: none"]],
    [
      "Health 12\nGrit 6\nHP 4\nWits 3",
      "Wits=3",
      ["1 notAttribute Health 12", "2 notAttribute Grit 6", "3 notAttribute HP 4"],
    ],
    ["Wits 3, Health 12\n  Sense 1", "Wits=3", ["1 notAttribute Health 12", "2 noParent Sense 1"]],
    ["Wits 3: Sense 2, Guile 1\n  Will 1", "Wits=3 Wits/Sense=2 Wits/Guile=1 Wits/Will=1", []],
    ["Sense: Spot 2\nBody: Sense: Spot 2", "", ["1 ambiguous Sense: Spot 2", "2 ambiguous Body: Sense: Spot 2"]],
    ["Sense: Spot 2; Guile: Lie 1", "", ["1 ambiguous Sense: Spot 2; Guile: Lie 1"]],
    ["Sense 2: Spot 2 Hear 1\nA 1 B 2: C 1", "", ["1 ambiguous Sense 2: Spot 2 Hear 1", "2 ambiguous A 1 B 2: C 1"]],
    ["Body 2: Move 2d6\n???: A 1, B 2", "", ["1 unreadable Body 2: Move 2d6", "2 unreadable ???: A 1, B 2"]],
    ["A 1\n B 1\n  C 1: D 1, E 1", "A=1 A/B=1", ["3 tooDeep C 1: D 1, E 1"]],
    [".\nFocus 2/4", "", ["2 notInList Focus 2/4"]],
  ])("reports the problems of %j", (text, traits, problems) => {
    const reading = readTree(text);
    expect([short(reading), problemsOf(reading)]).toEqual([traits, problems]);
  });
});

describe("readBlock", () => {
  it.each([
    "Name: Nix\nFocus 2/4\nHarm 0/10\nWits 3\n  Sense 2",
    "Nix\nFocus: 2 / 4, Harm: 0/10\nTraits:\nWits 3 > Sense 2",
    "Nix\nWits 3\n  Sense 2\nFocus 4\nFocus 2/4 Harm 0, Max Harm 10",
    "Nix\nFocus 2/4, Harm 0/10\nAttribute,Talent,Rating\nWits,,3\n,Sense,2",
    "Name,Nix\nFocus,2/4\nHarm,0/10\nWits,3\n,Sense,2",
    "Name: Nix\nFocus 2/4\nAttribute,Talent,Rating\nWits,,3\n,Sense,2\nHarm 0/10",
  ])("reads %j", (text) => {
    const { name, focus, harm, ...rest } = readBlock(text);
    expect([name, focus, harm]).toEqual(["Nix", { value: 2, max: 4 }, { value: 0, max: 10 }]);
    expect([short(rest), rest.problems, rest.title]).toEqual(["Wits=3 Wits/Sense=2", [], undefined]);
  });

  it.each([
    ["Harm 10", ["1 loneHarm Harm 10"]],
    ["Focus 2/4\nFocus 5", ["2 duplicate Focus 5"]],
    ["Guard 2\nFocus 2/4", ["1 nameOrEntry Guard 2"]],
  ])("reports the problems of %j", (text, problems) => {
    const reading = readBlock(text);
    expect([problemsOf(reading), reading.traits, reading.harm]).toEqual([problems, [], undefined]);
  });

  it("gives only the parts that the text has", () => {
    expect(readBlock("Focus 4")).toStrictEqual({
      focus: { max: 4 },
      traits: [],
      problems: [],
      notes: [{ line: 1, kind: "stat", text: "Focus 4" }],
    });
  });

  it.each([
    ["Nix\nFocus 2/4\nTraits:\nWits 3\nwits", ["1 stat Nix", "2 stat Focus 2/4", "3 heading Traits:", "5 repeat wits"]],
    ["Marsh\nby Ann\nAttribute,Talent\nWits,Sense", ["2 heading by Ann", "3 heading Attribute,Talent"]],
  ])("says what the other lines of %j are", (text, notes) => {
    expect(readBlock(text).notes.map(({ line, kind, text }) => `${line} ${kind} ${text}`)).toEqual(notes);
  });

  it("accounts for every line of any text, without throwing", () => {
    fc.assert(
      fc.property(anyText, (text) => {
        for (const reading of [readBlock(text), readTree(text)])
          expect(lostLines(text, reading, reading.traits)).toEqual([]);
      }),
      SEEDED,
    );
  });
});
