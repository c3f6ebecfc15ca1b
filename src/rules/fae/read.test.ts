import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { anyText, lostLines, problemsOf, SEEDED } from "../testing.ts";
import { ATTRIBUTES, CATEGORIES, KINDS } from "./index.ts";
import { readBlock, readSkills, type Skill } from "./read.ts";

/** Skills in short: `name=rating fields`, with `?` for no rating. */
function short({ skills }: { skills: Skill[] }): string {
  return skills
    .map(({ name, rating, rated, attribute, category, kind, support }) =>
      [`${name}=${rated ? rating : "?"}`, attribute, category, kind, support].filter(Boolean).join(" "),
    )
    .join(" | ");
}

const FULL = "Sword=25 strength combat | Herb Lore=40 intelligence lore";
const PLAIN = "Sword=25 | Bow=30";

describe("readSkills", () => {
  it("gives each skill its line, and tells no rating from 0", () => {
    expect(readSkills("Sword, 0, Str\n\nClimb")).toStrictEqual({
      skills: [
        { line: 1, name: "Sword", rating: 0, rated: true, attribute: "strength" },
        { line: 3, name: "Climb", rating: 0, rated: false },
      ],
      problems: [],
      notes: [],
    });
  });

  it.each([
    ["", ""],
    ["Sword\t25\tStrength\tCombat\nHerb Lore\t40\tINT\tlore", FULL],
    ["\uFEFFSword;25%;str.;combat;\r\n;;;\r\nHerb Lore;40 %;Intelligence;Lore;\r\n", FULL],
    [',"Sword","25","Strength","Combat"\r"","",""\r,Herb Lore , Lore , Int , 40.0', FULL],
    ["Skill,Rating,Attribute,Category\nSword,25,Strength,Combat\nHerb Lore,40,Int,Lore", FULL],
    ["Rating (%)\tTYPE\tPrimary Attribute\tName\n25\tCombat\tStr\tSword\n40\tLore\tInt\tHerb Lore", FULL],
    [
      "| Skill | % | Stat | Group |\n|---|---|---|---|\n| Sword | 25 | Str | Combat |\n| Herb Lore | 40 | Int | Lore |",
      FULL,
    ],
    ["Sword 25, Strength, Combat\nHerb Lore 40% (Int, Lore)", FULL],
    ["Sword      25  Strength  Combat\nHerb Lore  40  Int       Lore", FULL],
    ["Skill,Rating\nSword,25\nSkill,Rating\nBow,30", PLAIN],
    ["Skill,Rating\nSword,25\nRating;Name\n30;Bow", PLAIN],
    ["Name\nSword 25\nBow 30", PLAIN],
    ["Sword 25%, Bow 30.", PLAIN],
    ["Skills: Sword: 25; and Bow = 30", PLAIN],
    ["Sword 25%. Bow 30%.", PLAIN],
    ["Sword 25% and Bow 30%", PLAIN],
    ["Sword 25,Bow 30", PLAIN],
    ["Sword (25%), Bow [30]", PLAIN],
    ["Sword25%\tBow - +30", PLAIN],
    ["- Sword .... 25\n2. Bow 30", PLAIN],
    ["Sword\t25\t\tBow\t30", PLAIN],
    ["Sword\n25\nBow\n30", PLAIN],
    ["Bow 47%, Herb Lore\n30%, Climb 18%.", "Bow=47 | Herb Lore=30 | Climb=18"],
    ["Sword 25%, Lore (Fae Courts) 40", "Sword=25 | Lore (Fae Courts)=40"],
    ["Lore (Fae (High), Low; 2) 40, Lore: Herbs 5", "Lore (Fae (High), Low; 2)=40 | Lore: Herbs=5"],
    ["Lore (Fae, High),40,Int", "Lore (Fae, High)=40 intelligence"],
    ['"Lore, Fae" 40, "Luck" 5', "Lore, Fae=40 | Luck=5"],
    ['"Thorn" Style,40\n6" Nail,2\nArea 51, 3, Luck', '"Thorn" Style=40 | 6" Nail=2 | Area 51=3 luck'],
    ['Skill,Rating\n"Herb\nLore",40', "Herb Lore=40"],
    ["2nd Sight 30, 2-Handed Axe -5, Nil -0", "2nd Sight=30 | 2-Handed Axe=-5 | Nil=0"],
    ["Hunter's <b>Eye</b> & Ear 999", "Hunter's <b>Eye</b> & Ear=999"],
    ["剣術２５％、Меч 30، سيف ٤٧, तलवार १९", "剣術=25 | Меч=30 | سيف=47 | तलवार=19"],
    ["Climb, Swim, Lore", "Climb=? | Swim=? | Lore=?"],
    ["Climb\nSwim\nSword 25", "Climb=? | Swim=? | Sword=25"],
    ["Climb, Swim\nSword 25", "Climb=? | Swim=? | Sword=25"],
    ["- Climb\n- Sword 25", "Climb=? | Sword=25"],
    ["Climb,Agility\nSwim,,,General\nRide\t-\tAgi", "Climb=? agility | Swim=? general | Ride=? agility"],
    ["Sword,25,Str,Combat,Simple,Lore", "Sword=25 strength combat simple Lore"],
    ["Supported by,Skill,Test,Attr\nParry,Sword,Complex,n/a", "Sword=? complex Parry"],
    ["Skill,Rating\nLuck,37\nArea 51,", "Luck=37 | Area 51=?"],
    ["Sword", "Sword=?"],
    ["Sword,25\nBow 30, Axe 5", `${PLAIN} | Axe=5`],
    ["Climb, Sword 25, Swim\n\nBow,,,", "Climb=? | Sword=25 | Swim=? | Bow=?"],
    ["Sword 25, Bow 30\nName,Rating\nAxe,5", `${PLAIN} | Axe=5`],
    ["Sword 25%\nName,Rating\nBow,30", PLAIN],
    ["Sword,25\nName,Rating\nBow,30", PLAIN],
    ["Sword 25, Bow  \n30", PLAIN],
    ["Skill,Rating\nSkill,\nName,,\nLevel,5", "Skill=? | Name=? | Level=5"],
    [",Skill,Rating\n,Sword,25\n,Skill,Rating\n,Bow,30", PLAIN],
    ["Skill,Support\nArea 51,Bow", "Area 51=? Bow"],
    ["Skill,25\nRating,30", "Skill=25 | Rating=30"],
    ["Luck,37,Int", "Luck=37 intelligence"],
    ["Skills: Luck 37", "Luck=37"],
    ["Combat: Sword 25\nArt skills: Song 5\nOthers:\nClimb 3", "Sword=25 combat | Song=5 art | Climb=3"],
    ["Sword\nBow\nSWORD,25,Str\nsword 25", "Sword=25 strength | Bow=?"],
    ["\tSkill,Rating\n\tSword,25\n\tBow,30", PLAIN],
    ["Skill\t\nLore, Fae\t", "Lore, Fae=?"],
    ['Skill, Support\nSword,   "Lore, Fae"', "Sword=? Lore, Fae"],
    ['"Thorn" Style (High, Low),40', '"Thorn" Style (High, Low)=40'],
    ["-Sword 25\n*Bow 30", PLAIN],
    ["Sword 25, Hide and Seek 30", "Sword=25 | Hide and Seek=30"],
    ["Sword 25% Hide and Seek 30%", "Sword=25 | Hide and Seek=30"],
    ['"007" 25', "007=25"],
    ["Lore (Courts: the High and Low of the Old Realm)", "Lore (Courts: the High and Low of the Old Realm)=?"],
    ["Herb        Lore", "Herb        Lore=?"],
    ["Cheat Sheet 25\nBow 30", "Cheat Sheet=25 | Bow=30"],
    ['"","""Thorn"" Style",40', '"Thorn" Style=40'],
    ['"Sword","25","",""', "Sword=25"],
    ["Total Recall 25\nTeetotal 30", "Total Recall=25 | Teetotal=30"],
    ["Sword,-5\nBow,−5\nAxe,+5", "Sword=-5 | Bow=-5 | Axe=5"],
    ['Sword 25, "Lore, Fae" 40', "Sword=25 | Lore, Fae=40"],
    ['"The ""Eye"", left" 40', 'The "Eye", left=40'],
    ["Lore [Fae, High] 40", "Lore [Fae, High]=40"],
    ["知識（妖精、宮廷）40", "知識（妖精、宮廷）=40"],
    ['"Thorn" Style 40, Style "Thorn" 30', '"Thorn" Style=40 | Style "Thorn"=30'],
    ['" Sword " 25', "Sword=25"],
    ["Climb, Swim\n30", "Climb=? | Swim=30"],
    ["Sword; 25,00; Str", "Sword=25 strength"],
    ["Climb\tSword 25\tSwim", "Climb=? | Sword=25 | Swim=?"],
    ["Mounted combat: 25", "Mounted combat=25"],
    ["Combat : Sword 25", "Sword=25 combat"],
    ["Sword 25\n## Ranged\nBow 30", PLAIN],
    ["Sword 25\nSkills\nRanged skills\nAttributes\nOthers: \nBow 30", PLAIN],
    [
      "Sword 25\nC# Coding\nSkills of War\nOld Court Skills\nAttributes of Gods\nDivine Attributes",
      "Sword=25 | C# Coding=? | Skills of War=? | Old Court Skills=? | Attributes of Gods=? | Divine Attributes=?",
    ],
    ["Sword\n  25\nBow\n30.", PLAIN],
    ["Sword\n25 ; Bow 30", PLAIN],
    ["Bow 47, Herb,\nLore 30", "Bow=47 | Herb=? | Lore=30"],
    ["a\nb\nc\nd\ne\nSkill,Rating\nSword,25", "a=? | b=? | c=? | d=? | e=? | Sword=25"],
    ["Marsh\nSword 25%\nSkill,Rating\nBow,30", "Marsh=? | Sword=25 | Bow=30"],
    ["Skill,Rating,Category,Support\nAbility,,,Level", "Ability=? Level"],
    ["Skill Name\nLuck", "Luck=?"],
    ['Skill,Rating,Support\nSword,-,"Bow"', "Sword=? Bow"],
    ["Skill,Support\nSword,none", "Sword=?"],
    ['"Skill","Support","Rating"\n"Sword","n/a","25"\n"Bow","-","30"', PLAIN],
    ["Herb  Lore 40\nherb lore\nHerbLore 5", "Herb  Lore=40 | HerbLore=5"],
    ["Sword\n25,Bow 30", PLAIN],
    ["  - Sword 25\n  - Bow 30", PLAIN],
    ["•  Combat: Sword 25", "Sword=25 combat"],
    ['Skill, Rating\nSword, "-"', "Sword=?"],
    ["Sword (Str) 30%, Bow (Agility) 20%", "Sword=30 strength | Bow=20 agility"],
    ["Sword - Strength - 25\nHerb Lore – Int – Lore – 40", "Sword=25 strength | Herb Lore=40 intelligence lore"],
    [
      "Sword [Str, Combat]: 25\nLore (Fae Courts) (Int) 40",
      "Sword=25 strength combat | Lore (Fae Courts)=40 intelligence",
    ],
    ["Lore (Art) 40, Lore (Luck Charms) 5", "Lore (Art)=40 | Lore (Luck Charms)=5"],
    ['"Lore (Luck)" 40, Feat of Strength 5, Free-Will 1', "Lore (Luck)=40 | Feat of Strength=5 | Free-Will=1"],
    ["Lore (Luck) 40 (Int)\nLore (Size),5,Int", "Lore (Luck)=40 intelligence | Lore (Size)=5 intelligence"],
    ["Sword (Str),25\nBow (Agi),30,Axe,5", "Sword=25 strength | Bow=30 agility | Axe=5"],
    ["Skill,Rating\nSword (Str),25", "Sword=25 strength"],
    ["Skill,Attribute\nLore (Luck),", "Lore (Luck)=?"],
    ["**Skills:** *Sword* 25%, __Bow__ **30**", PLAIN],
    ["Sword* 25, Bow* 30, Snake_Eye_ 5", "Sword*=25 | Bow*=30 | Snake_Eye_=5"],
    ["*Sword 25, *Bow 30", "Sword=25 | *Bow=30"],
    ['"*Star*" 25, "Lore: Luck" 5', "*Star*=25 | Lore: Luck=5"],
    ["COMBAT\nSword 25\nLore Skills\nHerbs 40\nLore 60", "Sword=25 combat | Herbs=40 lore | Lore=60 lore"],
    ["Combat:\n- Sword 25\n\n## Craft\n- Weaving\nOthers:\nClimb 5", "Sword=25 combat | Weaving=? craft | Climb=5"],
    ["**Combat Skills**\nSword\nLore\nHerbs", "Sword=? combat | Herbs=? lore"],
    ["Lore\nHerbs 40\nSkills: Climb 5\nSwim 1", "Herbs=40 lore | Climb=5 | Swim=1"],
    ["Combat\nSword 25 (Art)\nGeneral: Climb 5", "Sword=25 art | Climb=5 general"],
    ['Skill,Rating\n"Combat",""\nSword,25\nLORE,\nHerbs,', "Sword=25 combat | Herbs=? lore"],
    ['Climb\n"Lore"\nSwim', "Climb=? | Lore=? | Swim=?"],
    [
      "Lore Skills\nHerbs\nSkills\nClimb\nMartial Art\nArt of War",
      "Herbs=? lore | Climb=? | Martial Art=? | Art of War=?",
    ],
    ["Climb, Herb Lore, Hide and Seek.", "Climb=? | Herb Lore=? | Hide and Seek=?"],
    ["Sleight of hand 5, herb lore.", "Sleight of hand=5 | herb lore=?"],
    ["=== COMBAT ===\nSword 25\nSocial Skills: Charm 3, Luck 4", "Sword=25 combat | Charm=3 | Luck=4"],
    ["Old Court Skills: Bow 5\nArt : Song 3\nCraft:Rope 1", "Old Court Skills: Bow=5 | Art : Song=3 | Craft:Rope=1"],
    ["Skills : Luck 5\nMartial art skills: Kick 1", "Luck=5 | Martial art skills: Kick=1"],
    [
      "Sword 5\nSocial skills training\nSleight of hand with small coins\nPlay It by ear",
      "Sword=5 | Social skills training=? | Sleight of hand with small coins=? | Play It by ear=?",
    ],
    ["- Lore\nHerbs\nMarsh", "Herbs=? lore | Marsh=? lore"],
    ['"Bow" 5, *Axe* 3, "Net" 1, *Club* 2', "Bow=5 | Axe=3 | Net=1 | Club=2"],
    ["St. Elmo lore\nSwim", "St. Elmo lore=? | Swim=?"],
  ])("reads %j", (text, expected) => {
    const reading = readSkills(text);
    expect([short(reading), reading.problems, reading.title]).toEqual([expected, [], undefined]);
  });

  it("takes a bare name for a title, since a list has no name", () => {
    const reading = readSkills("Ulf\nLuck 37");
    expect([reading.title?.text, problemsOf(reading)]).toEqual(["Ulf", ["2 notInList Luck 37"]]);
  });

  it("refuses a row too long to parse quickly", () => {
    const row = (length: number): string => `Skill,Rating\n${"a".repeat(length - 3)},25`;
    expect(readSkills(row(10_000)).skills).toHaveLength(1);
    expect(readSkills(row(10_001))).toMatchObject({ skills: [], problems: [{ line: 2, reason: "unreadable" }] });
  });

  it("knows every Attribute, category and kind by its name", () => {
    for (const word of [...ATTRIBUTES, ...CATEGORIES, ...KINDS]) {
      expect(short(readSkills(`Sword,25,${word.toUpperCase()}`))).toBe(`Sword=25 ${word}`);
    }
  });

  it.each([
    ["Brutus\nSword 25\nBow 30", "Brutus"],
    ["Compétences,,\n\nSword,25\nBow,30", "Compétences"],
    ["# Table one\nSword 25, Bow 30", "Table one"],
    ["Skill list 2027\nSword 25, Bow 30", "Skill list 2027"],
    ['"Campaign, part 2",\nExported on Monday\nSkill,Rating\nSword,25\nBow,30', "Campaign, part 2"],
    ["sep=;\nSkill;Rating\nSword;25\nBow;30", "sep="],
    ["Marsh, by Ann\nSkill,Rating\nSword,25\nBow,30", "Marsh, by Ann"],
    ["Skills\nSword 25\nBow 30", "Skills"],
    ["C# skills\nSword 25\nBow 30", "C# skills"],
  ])("finds the title of %j", (text, title) => {
    const reading = readSkills(text);
    expect([short(reading), reading.problems, reading.title]).toEqual([PLAIN, [], { line: 1, text: title }]);
  });

  it.each([
    ["Sword 1000, Bow 30, Axe -1000", "Bow=30", ["1 outOfRange Sword 1000", "1 outOfRange Axe -1000"]],
    [
      "Sword 25.5\nBow 25,5%\nAxe;1.000\nNet 3/4",
      "",
      [
        "1 notWholeNumber Sword 25.5",
        "2 notWholeNumber Bow 25,5%",
        "3 notWholeNumber Axe;1.000",
        "4 notWholeNumber Net 3/4",
      ],
    ],
    ["Sword,high,Str\nBow,30\nAxe,low", "Bow=30", ["1 notWholeNumber Sword,high,Str", "3 notWholeNumber Axe,low"]],
    ["Sword\tabout 25\tStr", "", ["1 notWholeNumber Sword\tabout 25\tStr"]],
    ["```csv\nSword,25\nBow,30\nTotal,55\n```", PLAIN, ["4 total Total,55"]],
    ["Sword,25,Bow,30,Axe\nSword,25,30,Bow", "", ["1 ambiguous Sword,25,Bow,30,Axe", "2 ambiguous Sword,25,30,Bow"]],
    ["Sword,25,Bow,1000\nAxe 5% Net 1.5%", "Sword=25 | Axe=5", ["1 outOfRange Bow 1000", "2 notWholeNumber Net 1.5%"]],
    ["Sword: 1000\nArea 51 Lore 30%", "", ["1 outOfRange Sword: 1000", "2 ambiguous Area 51 Lore 30%"]],
    ['Bow 30\n"Axe 5\nLuck 3\n"" 4', "Bow=30", ['2 unreadable "Axe 5', "3 notInList Luck 3", '4 unreadable "" 4']],
    ["Skill,Notes\nSword,old", "Sword=?", ["1 unknownColumn Notes"]],
    ["Skill,Name\nSword,Ulf", "Sword=?", ["1 unknownColumn Name"]],
    ["Sword,,Dex", "Sword=?", ["1 unknownAttribute Dex"]],
    ["Sword 25\nsword 30", "Sword=25", ["2 duplicate sword 30"]],
    ["Sword,25,Str\nSword,25,Agi", "Sword=25 strength", ["2 duplicate Sword,25,Agi"]],
    ["Sword,25,Dex,Social", "Sword=25", ["1 unknownAttribute Dex", "1 unknownValue Social"]],
    [
      "Skill,Attribute,Category,Type\nSword,Combat,Str,Luck",
      "Sword=?",
      ["2 unknownAttribute Combat", "2 unknownValue Str", "2 unknownValue Luck"],
    ],
    ["Skill,Notes,Score,Value\nSword,old,25,9\nBow,new,30", PLAIN, ["1 unknownColumn Notes", "1 unknownColumn Value"]],
    [
      'Skill,Rating\nSword,25,5\n,30\n"Axe,3',
      "",
      ["2 unreadable Sword,25,5", "3 unreadable ,30", '4 unreadable "Axe,3'],
    ],
    [
      "Sword,25,30\nBow,30,Str,Agi\nLore,Fae,40",
      "",
      ["1 ambiguous Sword,25,30", "2 ambiguous Bow,30,Str,Agi", "3 ambiguous Lore,Fae,40"],
    ],
    ["Area 51 Lore 30\nSword 25 or so", "", ["1 ambiguous Area 51 Lore 30", "2 ambiguous Sword 25 or so"]],
    ["Bow 47, Herb\nLore 30", "Bow=47 | Lore=30", ["1 ambiguous Herb"]],
    [
      "Bow 47\n30\n25,Axe\nSword 2d6\n???\nNote: tall",
      "Bow=47",
      [
        "2 unreadable 30",
        "3 unreadable 25,Axe",
        "4 unreadable Sword 2d6",
        "5 unreadable ???",
        "6 unreadable Note: tall",
      ],
    ],
    ["Bow 47\nHe has never been seen to miss", "Bow=47", ["2 prose He has never been seen to miss"]],
    ["Name: Ulf\nLuck 37, Bow 30", "Bow=30", ["1 notInList Name: Ulf", "2 notInList Luck 37"]],
    ["Skill\nSword,25", "", ["2 unreadable Sword,25"]],
    ["Two Handed Sword 2d6", "", ["1 unreadable Two Handed Sword 2d6"]],
    ["Sword,.5", "", ["1 notWholeNumber Sword,.5"]],
    ["Sword,25\nBow,d6", "Sword=25", ["2 notWholeNumber Bow,d6"]],
    ["Skill,Rating\nSword,1 00", "", ["2 notWholeNumber Sword,1 00"]],
    ["Sword,Str,Fae,40", "", ["1 ambiguous Sword,Str,Fae,40"]],
    ["Climb, Swim, Sword (25)\n30", "Climb=? | Swim=? | Sword=25", ["2 unreadable 30"]],
    ["Sword 25\nClimb.\n30", "Sword=25 | Climb=?", ["3 unreadable 30"]],
    ["Sword 25\n.", "Sword=25", ["2 unreadable ."]],
    [".\nSword 25", "Sword=25", ["1 unreadable ."]],
    ["Sword 25 ???", "", ["1 ambiguous Sword 25 ???"]],
    ["Sword 25% Bow 30% Axe", "", ["1 ambiguous Sword 25% Bow 30% Axe"]],
    ["Sword 25\nBow 30\nSkill,Rating\nAxe,5", "Axe=5", ["2 ambiguous Bow 30"]],
    ["Climb\n Lore\nSwim\ncraft", "Climb=? | Swim=?", ["2 headingOrSkill Lore", "4 headingOrSkill craft"]],
    [
      "Sword 25 (+5)\nFeat of Strength 25 (+2)",
      "",
      ["1 ambiguous Sword 25 (+5)", "2 ambiguous Feat of Strength 25 (+2)"],
    ],
    ["Bow 47\nNever once been seen to miss anything", "Bow=47", ["2 prose Never once been seen to miss anything"]],
    [
      "Bow 47, and never once been seen to miss anything",
      "Bow=47",
      ["1 unreadable never once been seen to miss anything"],
    ],
    ["Sword 5%\n(Str) 30", "Sword=5", ["2 notInList (Str) 30"]],
    ["Str\tAgi\n50\thigh", "", ["1 notWholeNumber Str\tAgi", "2 unreadable 50\thigh"]],
    ["Sword 25\nNickname: Red", "Sword=25", ["2 unreadable Nickname: Red"]],
  ])("reports the problems of %j", (text, skills, problems) => {
    const reading = readSkills(text);
    expect([short(reading), problemsOf(reading)]).toEqual([skills, problems]);
  });
});

describe("readBlock", () => {
  it.each([
    "Name: Bog Guard\nStrength 63, Luck 37\nReaction 45\nWounds 3/20, FP 18\nSpear 30%",
    "Bog Guard\nSTR 63 LCK 37 Reaction 45\nWounds 3, WP 20; FP: 18\nSkills:\nSpear 30",
    "Name\tBog Guard\nStrength\t63\tLuck\t37\nReaction\t45\nWounds\t3 / 20\nFP\t18\nSpear\t30",
    "# Bog Guard\nAttributes: Str 63, Luck 37\nSkill,Rating\nSpear,30\nReaction 45, Wounds 3/20, FP 18",
    "Name: Bog Guard,,\nName,Value\nStrength,63\nLuck,37\nReaction,45\nWounds,3/20\nFP,18\nSpear,30",
  ])("reads %j", (text) => {
    const { name, attributes, reaction, wounds, fatigue, ...rest } = readBlock(text);
    expect([name, attributes, reaction, wounds, fatigue]).toEqual([
      "Bog Guard",
      { strength: 63, luck: 37 },
      45,
      { value: 3, max: 20 },
      { max: 18 },
    ]);
    expect([short(rest), rest.problems, rest.title]).toEqual(["Spear=30", [], undefined]);
  });

  it.each([
    ["Wounds 20", ["1 loneWounds Wounds 20"]],
    ["WP 17/20", ["1 lostOrLeft WP 17/20"]],
    ["Fatigue 3/1000, Wounds -1/5", ["1 outOfRange Fatigue 3/1000", "1 outOfRange Wounds -1/5"]],
    ["Luck 37\nLuck 37, Luck 38", ["2 duplicate Luck 38"]],
    ["Luck 37, Size", ["1 notWholeNumber Size"]],
    ["STR\tAGI\n50\t60\t70", ["1 notWholeNumber STR\tAGI", "2 unreadable 50\t60\t70"]],
    ["Fatigue 20", ["1 loneWounds Fatigue 20"]],
    ["Guard 12\nLuck 37", ["1 nameOrEntry Guard 12"]],
    ["Name: Ulf\nName: Ulf\nName:\nName: Odo", ["3 unreadable Name:", "4 secondActor Name: Odo"]],
  ])("reports the problems of %j", (text, problems) => {
    const reading = readBlock(text);
    expect([problemsOf(reading), reading.skills, reading.wounds, reading.fatigue]).toEqual([
      problems,
      [],
      undefined,
      undefined,
    ]);
  });

  it("gives only the parts that the text has, and never -0", () => {
    expect(readBlock("Luck -0")).toStrictEqual({
      attributes: { luck: 0 },
      skills: [],
      problems: [],
      notes: [{ line: 1, kind: "stat", text: "Luck -0" }],
    });
  });

  it.each([
    ["Ulf\nLuck 37", "Ulf", undefined, ""],
    ["Marsh\nLuck 37\nName: Ulf", "Ulf", "Marsh", ""],
    ["Name: Ulf\nClimb\nSword 25", "Ulf", undefined, "Climb=? | Sword=25"],
    ["Sword 25%\nLuck 37", undefined, undefined, "Sword=25"],
    ["Sword 25, Bow 30\nLuck 37", undefined, undefined, PLAIN],
    ["Marsh\nby Ann\nMonday\nv2\nSkill,Rating\nSword,25", undefined, "Marsh", "Sword=25"],
    ["  Name : Ulf", "Ulf", undefined, ""],
    ["Name:Ulf", "Ulf", undefined, ""],
    ["Name:,Ulf", "Ulf", undefined, ""],
    ["Name: Ulf, the Bold", "Ulf, the Bold", undefined, ""],
    ["  ## Ulf\nLuck 37", "Ulf", undefined, ""],
    ["Sword +5\nLuck 37", undefined, undefined, "Sword=5"],
    ["Brutus\nSword 25 Strength", undefined, "Brutus", "Sword=25 strength"],
    ["Brutus\nSkills:", undefined, "Brutus", ""],
    ["Name,Man of Skill\nLuck,37", "Man of Skill", undefined, ""],
    ["Name,No Name\nLuck,37", "No Name", undefined, ""],
    ["Name: Ulf, the Bold ", "Ulf, the Bold", undefined, ""],
  ])("tells name, title and skills apart in %j", (text, name, title, skills) => {
    const reading = readBlock(text);
    expect([reading.name, reading.title?.text, short(reading), reading.problems]).toEqual([name, title, skills, []]);
  });

  it.each([
    ["Ulf\n  Luck 37\n  Skills:", ["1 stat Ulf", "2 stat Luck 37", "3 heading Skills:"]],
    ["Sword\n25\nsword 25", ["2 continued 25", "3 repeat sword 25"]],
    ["Marsh\nby Ann\nSkill,Rating\nSword,25", ["2 heading by Ann", "3 heading Skill,Rating"]],
    ["```csv\nSword,25\n```", ["1 heading ```csv", "3 heading ```"]],
  ])("says what the other lines of %j are", (text, notes) => {
    expect(readBlock(text).notes.map(({ line, kind, text }) => `${line} ${kind} ${text}`)).toEqual(notes);
  });

  it("accounts for every line of any text, without throwing", () => {
    fc.assert(
      fc.property(anyText, (text) => {
        for (const reading of [readBlock(text), readSkills(text)])
          expect(lostLines(text, reading, reading.skills)).toEqual([]);
      }),
      SEEDED,
    );
  });
});
