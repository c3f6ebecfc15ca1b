import { writeNameLine } from "../text/head.ts";
import { quote, writeName } from "../text/quotes.ts";
import type { TrackReading } from "../text/stats.ts";
import type { Block, TraitToWrite } from "./text/block.ts";
import { isOddAttribute, trackOf } from "./text/words.ts";

export type { Block, TraitToWrite };

interface Branch {
  rating?: number;
  children: Map<string, Branch>;
}

/** Writes a character so that `readBlock` gives it back. The traits may come in any order. */
export function writeBlock(block: Block): string {
  const tracks = [...writeTrack("Focus", "Focus", block.focus), ...writeTrack("Harm", "Max Harm", block.harm)];
  const lines = [...writeNameLine(block.name), tracks.join(", "), ...writeChildren(treeOf(block.traits), "")];
  return lines.filter(Boolean).join("\n");
}

function writeTrack(label: string, maxLabel: string, track: TrackReading | undefined): string[] {
  if (!track) return [];
  return [track.value === undefined ? `${maxLabel} ${track.max}` : `${label} ${track.value}/${track.max}`];
}

function treeOf(traits: TraitToWrite[]): Branch {
  const root: Branch = { children: new Map() };
  for (const { name, rating, rated, path } of traits) {
    let branch = root;
    for (const step of [...path, name]) {
      const child = branch.children.get(step) ?? { children: new Map<string, Branch>() };
      branch.children.set(step, child);
      branch = child;
    }
    if (rated !== false) branch.rating ??= rating;
  }
  return root;
}

/** Quotes keep a name with no number from being taken for a title, and one such as Focus or Health for a stat. */
function writeChildren({ children }: Branch, indent: string): string[] {
  return [...children].flatMap(([name, child]) => {
    const isOdd = indent === "" && isOddAttribute({ name, value: String(child.rating) });
    const label = child.rating === undefined || trackOf(name) || isOdd ? quote(name) : writeName(name);
    return [`${indent}${label} ${child.rating ?? ""}`.trimEnd(), ...writeChildren(child, `${indent}  `)];
  });
}
