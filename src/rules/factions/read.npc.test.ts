import { expect, it } from "vitest";
import { problemsOf } from "../testing.ts";
import { readBlock } from "./read.ts";

/** A block in short: its name, its Focus, then each trait. */
function short(text: string): [string, string[]] {
  const block = readBlock(text);
  const parts = [
    block.name && `<${block.name}>`,
    block.focus && `focus=${block.focus.max}`,
    ...block.traits.map(({ path, name, rating, rated }) => `${[...path, name].join("/")}=${rated ? rating : "?"}`),
  ];
  return [parts.filter(Boolean).join(" "), problemsOf(block)];
}

const NIX = "<Nix> focus=4 Body=3";

it.each([
  ["Nix: Body 3, Focus 4", NIX],
  ["**Nix**\n**Tracks:** Focus 4, Harm 0/10\n\n**Attributes:** Body 3", NIX],
  ["Name: Big oo\nBody 3", "<Big oo> Body=3"],
  ["Name: Guard 2\nWits 2\nFocus 4", "<Guard 2> focus=4 Wits=2"],
  ["Wits 2\n  Sense 1\nFocus 4", "focus=4 Wits=2 Wits/Sense=1"],
  ['"Wits" 2\nFocus 4', "focus=4 Wits=2"],
  ["Nix\n## Tracks\nFocus 4\n\n## Attributes\nBody 3", NIX],
  ["Nix - Body 3, Focus 4", NIX],
  ["Nix\nFocus 4\nBody 3\n\nName,Rating\nBody,3", NIX],
  ["Wits 2\nBody 3", "Wits=2 Body=3"],
  ["Skills: Notice 2\nFocus 4", "focus=4 Notice=2"],
  ["Wits > Sense 2\nFocus 4", "focus=4 Wits=? Wits/Sense=2"],
  ["Name: Nix\nTrue Grit\nBody 3", "<Nix> True Grit=? Body=3"],
  ["Nix\nFocus 4\n\nBody 3\n\nWits\n  Sense 1\n\nGrit 2", `${NIX} Wits=? Wits/Sense=1 Grit=2`],
  ["Body 3\n\nGrit\nWits 2", "Body=3 Grit=? Wits=2"],
  ["Nix\nBody 3\n\nWits 2\nFocus 4", `${NIX} Wits=2`],
  ["Body 3\n  General\n    Gear", "Body=3 Body/General=? Body/General/Gear=?"],
])("reads %j", (text, expected) => {
  expect(short(text)).toEqual([expected, []]);
});

it.each([
  ["Guard 2\nBody 3\n  General 1\nFocus 4", "focus=4 Body=3 Body/General=1", ["1 nameOrEntry Guard 2"]],
  ["Guard 2\nWits 3\nHarm 0/10, Grit 1", "Wits=3 Grit=1", ["1 nameOrEntry Guard 2"]],
  ["Guard 2\n  Body 3\n  Focus 2/4", "focus=4 Body=3", ["1 nameOrEntry Guard 2"]],
  ["Guard 2\n  Focus 2/4\n  Wits 3", "focus=4 Wits=3", ["1 nameOrEntry Guard 2"]],
  ["Nix\nSullen brute\nFocus 4\nBody 3", NIX, ["2 prose Sullen brute"]],
  ["Nix\nSmells of peat.\nWits 3\nHates fire.", "<Nix> Wits=3", ["2 prose Smells of peat.", "4 prose Hates fire."]],
  [
    "Nix\nFocus 4\nSpecial Abilities:\n  Blink 2\n\n    Far 1\nBody 3\n  General 1",
    `${NIX} Body/General=1`,
    ["3 otherSection Special Abilities:", "4 otherSection Blink 2", "6 otherSection Far 1"],
  ],
  [
    "Nix\nFocus 4\nBody 3\nAdvantages\n,Lucky\nWits 1",
    `${NIX} Wits=1`,
    ["4 otherSection Advantages", "5 otherSection ,Lucky"],
  ],
  ["Nix\nFocus 4\nGear:\nKnife\nBody 3", NIX, ["3 otherSection Gear:", "4 otherSection Knife"]],
  ["Nix\nFocus 4\nBody 3\n  Gear:", NIX, ["4 otherSection Gear:"]],
  ["Nix\nFocus 4\nBody 3\n\nRat\nWits 1", NIX, ["5 secondActor Rat", "6 secondActor Wits 1"]],
  ["Nix\nFocus 4\nBody 3\n\nGuard 2\nBODY 1", NIX, ["5 secondActor Guard 2", "6 secondActor BODY 1"]],
  ["Guard 2\n  ???\nFocus 4", "focus=4 Guard=2", ["2 unreadable ???"]],
  ["Nix\nFocus 4\nBody 3\n\nRat\n\nWits 1", NIX, ["5 secondActor Rat", "7 secondActor Wits 1"]],
  [
    "Nix\nFocus 4\nBody 3\n\nRat\n  A 1\n    B 1\n      C 1",
    NIX,
    ["5 secondActor Rat", "6 secondActor A 1", "7 secondActor B 1", "8 secondActor C 1"],
  ],
  [
    "Rat\n  A 1\n    B 1\n      C 1\n\nNix\nWits 1",
    "<Rat> A=1 A/B=1 A/B/C=1",
    ["6 secondActor Nix", "7 secondActor Wits 1"],
  ],
  ["Focus 4\n\nRat\nFocus 1", "focus=4", ["3 secondActor Rat", "4 secondActor Focus 1"]],
])("reports the problems of %j", (text, expected, problems) => {
  expect(short(text)).toEqual([expected, problems]);
});
