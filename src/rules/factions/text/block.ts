import type { Rated } from "../../text/merge.ts";
import type { TrackReading } from "../../text/stats.ts";

export const LEVELS = ["attribute", "talent", "skill"] as const;
export type Level = (typeof LEVELS)[number];

/** `rating` is dots for a Skill. Without a number it is 1 for an Attribute and otherwise 0. */
export interface Trait extends Rated {
  level: Level;
  /** The parent's name, which need not be unique. */
  parent?: string;
  /** The ancestors' names, from the Attribute down. */
  path: string[];
}

/** What `writeBlock` needs of a trait. One that has been read will do. */
export interface TraitToWrite {
  name: string;
  rating: number;
  rated?: boolean;
  path: string[];
}

export interface Block<Entry = TraitToWrite> {
  name?: string;
  focus?: TrackReading;
  harm?: TrackReading;
  traits: Entry[];
}
