import { expect, it } from "vitest";
import { problemsOf } from "../testing.ts";
import { readBlock } from "./read.ts";

/** A block in short: its name, then each stat and skill. */
function short(text: string): [string, string[]] {
  const block = readBlock(text);
  const tracks = ["wounds", "fatigue"].filter((key) => block[key]);
  const parts = [
    block.name && `<${block.name}>`,
    ...Object.entries(block.attributes).map(([key, rating]) => `${key}=${rating}`),
    ...tracks.map((key) => `${key}=${block[key].value ?? "?"}/${block[key].max}`),
    ...block.skills.map(({ name, rating, rated, category }) =>
      [name, "=", rated ? rating : "?", category && `(${category})`].join(""),
    ),
  ];
  return [parts.filter(Boolean).join(" "), problemsOf(block)];
}

const WOLF = "<Wolf> strength=45 agility=70 wounds=?/10 Bite=40";

it.each([
  ["Wolf: Strength 45, Agility 70, WP 10, Bite 40", WOLF],
  ["Wolf, Strength 45, Agility 70, WP 10, Bite 40", WOLF],
  ["Name: Wolf\nBite 40%, Strength 45, Agility 70, WP 10", WOLF],
  ["- **Wolf** — STR 45 AGI 70\nWP 10\nBite 40", WOLF],
  ["**Wolf**\n**Strength** 45, **Agility** 70, **WP** 10\n**Skills:** Bite 40%", WOLF],
  ["## Wolf ##\n### Stats\nStrength 45, Agility 70\nDerived: WP 10\n### Attacks\nBite 40", WOLF],
  ["Wolf:\nStrength 45 (+4), Agility: 70%(-12), WP 10, Bite 40", WOLF],
  ["- **Name:** Wolf\nStrength\t45 (+4)\nAgility\t70\nWP 10, Bite 40", WOLF],
  ["Wolf\nSTR AGI  WP\n45  70   10\nBite 40", WOLF],
  ["Wolf\n| Str | Agi | Wound Points |\n|---|---|---|\n| 45 (+4) | 70 | 10 |\nBite 40", WOLF],
  ["Wolf\nStrength: 45, Agility: 70, WP: 10\n\nBite 40", WOLF],
  ["Wolf\n\nPhysical: Strength 45, Agility 70\n\nTracks\nWP 10\n\nSkills\nBite 40", WOLF],
  ["Wolf\nStr 45, Agi 70, WP 10\n\n## Teeth\nBite 40", WOLF],
  ["Wolf\nStr 45, Agi 70, WP 10\n\nTeeth: \nBite 40", WOLF],
  ["Wolf\nStr 45, Agi 70\n\nBite 40\nWP 10", WOLF],
  ["Wolf\nStr 45 Agi: 70 WP 10 Size 5 Bite 40%", "<Wolf> strength=45 agility=70 size=5 wounds=?/10 Bite=40"],
  ["Str 45 - Agi 70 - WP 10", "strength=45 agility=70 wounds=?/10"],
  ["Name: Wolf, Str 45, Agi 70, WP 10, Bite 40", WOLF],
  ["Odo of Bog - Luck 5, WP 3", "<Odo of Bog> luck=5 wounds=?/3"],
  ["Odo a Bog, Luck 5, WP 3", "<Odo a Bog> luck=5 wounds=?/3"],
  ["Surname,Odo\nLuck 5", "<Surname,Odo> luck=5"],
  ["Stats\nLuck 5", "luck=5"],
  ["WP 8/8, FP 12 / 12", "wounds=0/8 fatigue=0/12"],
  ["Goblin 2\nLuck 37", "<Goblin 2> luck=37"],
  ["Ulf\nLuck 5\nCombat\nWP 10\nSword 25", "<Ulf> luck=5 wounds=?/10 Sword=25(combat)"],
  ["Combat: WP 10, Luck 5, Sword 25", "wounds=?/10 Luck=5(combat) Sword=25(combat)"],
  ["Ulf\nLuck 5\nClimb\nSword 25", "<Ulf> luck=5 Climb=? Sword=25"],
  ["Luck 5\nClimb\nWP 10", "luck=5 wounds=?/10 Climb=?"],
  ["Name: Ulf\nSkills: Climb\nLuck 5", "<Ulf> luck=5 Climb=?"],
  ["Name: Ulf\nClimb, Agility\nLuck 5", "<Ulf> luck=5 Climb=?"],
  ["Skill\nClimb\nLuck 5", "luck=5 Climb=?"],
  ["Name: Ulf 2\n\nClimb\nSword 25", "<Ulf 2> Climb=? Sword=25"],
  ["Sword 25\n\nClimb\nBow 30", "Sword=25 Climb=? Bow=30"],
  ["Ulf\nLuck 5\n\nClimb\n\nSwim", "<Ulf> luck=5 Climb=? Swim=?"],
  ["Ulf\nLuck 5\n\nStats\nLuck 5", "<Ulf> luck=5"],
  ["Ulf\nLuck 5\n\nLuck 5\nLuck 5", "<Ulf> luck=5"],
  ["Ulf\nLuck 5\nGear 3\n- Notes", "<Ulf> luck=5 Gear=3 Notes=?"],
])("reads %j", (text, expected) => {
  expect(short(text)).toEqual([expected, []]);
});

const ULF = "<Ulf> luck=5 Sword=25";

it.each([
  ["Wolf: Strength 45, Bite 40", "Bite=40", ["1 nameOrEntry Wolf: Strength 45"]],
  ["Ulf\nA sullen brute, smells of peat.\nLuck 5\nSword 25", ULF, ["2 prose A sullen brute, smells of peat."]],
  [
    "Ulf\nUndead\nStands 7 feet tall.\nStats:\nLuck 5\nSword 25",
    ULF,
    ["2 prose Undead", "3 prose Stands 7 feet tall."],
  ],
  ["Name: Ulf\n(a brute)\nLuck 5\nSword 25", ULF, ["2 prose (a brute)"]],
  ["Ulf\nLuck 5\nSword 25\n\n- Big, and hates fire! ", ULF, ["5 prose - Big, and hates fire!"]],
  ["Wolf (Str 45, Agi 70) Bite 40", "", ["1 nameOrEntry Wolf (Str 45, Agi 70) Bite 40"]],
  ["Ulf\nLuck 5\nSword 25\nA sullen brute, smelly", ULF, ["4 prose A sullen brute, smelly"]],
  ["Ulf\nSword 25\nHates fire.", "Sword=25", ["3 prose Hates fire."]],
  ["Ulf\nLuck 5\nGear: rope, lamp\nSword 25", ULF, ["3 otherSection Gear: rope, lamp"]],
  ["Ulf\nLuck 5\nGear:\n- Rope\nSword 25", ULF, ["3 otherSection Gear:", "4 otherSection - Rope"]],
  ["Ulf\nLuck 5\n\n## Gear\n\nRope 2\n\nSword 25", ULF, ["4 otherSection ## Gear", "6 otherSection Rope 2"]],
  ["Ulf\nLuck 5\n\nGEAR\nRope 2\nSkills: Sword 25", ULF, ["4 otherSection GEAR", "5 otherSection Rope 2"]],
  ["Ulf\nNotes:\nTall\nLuck 5\nSword 25", ULF, ["2 otherSection Notes:", "3 otherSection Tall"]],
  ["Ulf\nLuck 5\nSword 25\nNotes: Str 5, Agi 5 by day", ULF, ["4 otherSection Notes: Str 5, Agi 5 by day"]],
  ["Ulf\nLuck 5\nSword 25\nGear: Str 5, Agi 5", ULF, ["4 otherSection Gear: Str 5, Agi 5"]],
  [
    "Ulf\nLuck 5\nSword 25\n\nOdo\nSize 9\nBow 30",
    ULF,
    ["5 secondActor Odo", "6 secondActor Size 9", "7 secondActor Bow 30"],
  ],
  [
    "Ulf\nLuck 5\nSword 25\n---\nOdo\nBow 30\n\nAxe",
    ULF,
    ["5 secondActor Odo", "6 secondActor Bow 30", "8 secondActor Axe"],
  ],
  ["Ulf\nLuck 5\nSword 25\n\nName: Odo\nBow 30", ULF, ["5 secondActor Name: Odo", "6 secondActor Bow 30"]],
  ["Ulf: Luck 5, Luck 5, Sword 25\nOdo: Size 9, WP 3", ULF, ["2 secondActor Odo: Size 9, WP 3"]],
  [
    "Goblin 1\nLuck 5\n\nGoblin 2\nSize 1, Luck 9",
    "<Goblin 1> luck=5",
    ["4 secondActor Goblin 2", "5 secondActor Size 1, Luck 9"],
  ],
  ["Luck 5\n\nOdo\nUndead\nLuck 9", "luck=5", ["3 secondActor Odo", "4 secondActor Undead", "5 secondActor Luck 9"]],
  ["Luck 5\n\nSword 25\n\nOdo\nLuck 9", "luck=5 Sword=25", ["5 secondActor Odo", "6 secondActor Luck 9"]],
  ["Luck 5\n\nHates fire.\nLuck 9", "luck=5", ["3 prose Hates fire.", "4 duplicate Luck 9"]],
  ["STR AGI\n50 1.5", "strength=50", ["2 notWholeNumber AGI 1.5"]],
  ["Str\tBow\n50\t60", "", ["1 notWholeNumber Str\tBow", "2 unreadable 50\t60"]],
  ["Ulf\nLuck 5\nGear:rope\nSword 25", ULF, ["3 otherSection Gear:rope"]],
  ["Ulf\nLuck 5\nGear: \nRope\n\nSword 25", ULF, ["3 otherSection Gear:", "4 otherSection Rope"]],
  ["Ulf\nLuck 5\nSword 25\n\nOdo #b\nBow 30", ULF, ["5 secondActor Odo #b", "6 secondActor Bow 30"]],
  ["Ulf\nLuck 5\nSword 25\n\nBoss: Odo\nBow 30", ULF, ["5 secondActor Boss: Odo", "6 secondActor Bow 30"]],
  ["WP 8/8/8", "", ["1 lostOrLeft WP 8/8/8"]],
])("reports the problems of %j", (text, expected, problems) => {
  expect(short(text)).toEqual([expected, problems]);
});

it("notes the row of names above a row of numbers", () => {
  expect(readBlock("STR AGI\n50 60").notes[0]).toEqual({ line: 1, kind: "heading", text: "STR AGI" });
});
