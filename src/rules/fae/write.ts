import { isSection } from "../text/asides.ts";
import { isPlaceholder } from "../text/columns.ts";
import { writeNameLine } from "../text/head.ts";
import { quote, writeName } from "../text/quotes.ts";
import type { TrackReading } from "../text/stats.ts";
import { capitalize } from "../text/words.ts";
import type { Block, SkillToWrite } from "./text/block.ts";
import { isHeading } from "./text/headings.ts";
import { ATTRIBUTES } from "./traits.ts";

export type { Block, SkillToWrite };

/** Under this header every row is a skill, even one called Luck. */
const HEADER = "Skill, Rating, Attribute, Category, Kind, Support";

/** Writes a character so that `readBlock` gives it back. */
export function writeBlock(block: Block): string {
  const attributes = ATTRIBUTES.flatMap((attribute) => writeStat(capitalize(attribute), block.attributes[attribute]));
  const others = [
    ...writeStat("Reaction", block.reaction),
    ...writeTrack("Wounds", "WP", block.wounds),
    ...writeTrack("Fatigue", "FP", block.fatigue),
  ];
  const skills = block.skills.length > 0 ? [HEADER, ...block.skills.map(writeSkill)] : [];
  return [...writeNameLine(block.name), attributes.join(", "), others.join(", "), ...skills].filter(Boolean).join("\n");
}

function writeStat(label: string, value: number | undefined): string[] {
  return value === undefined ? [] : [`${label} ${value}`];
}

function writeTrack(label: string, maxLabel: string, track: TrackReading | undefined): string[] {
  return track?.value === undefined ? writeStat(maxLabel, track?.max) : [`${label} ${track.value}/${track.max}`];
}

function writeSkill({ name, rating, rated, attribute, category, kind, support }: SkillToWrite): string {
  const cells = [
    writeCell(name),
    rated === false ? "" : String(rating),
    ...[attribute, category, kind].map((word) => capitalize(word ?? "")),
    support ? writeCell(support) : "",
  ];
  return cells.slice(0, cells.findLastIndex(Boolean) + 1).join(", ");
}

function writeCell(name: string): string {
  return isPlaceholder(name) || isHeading(name) || isSection(name) ? quote(name) : writeName(name);
}
