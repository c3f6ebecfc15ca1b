import type { Rated } from "../../text/merge.ts";
import type { TrackReading } from "../../text/stats.ts";
import type { Attribute, Category, Kind } from "../traits.ts";

export interface SkillFields {
  attribute?: Attribute;
  category?: Category;
  kind?: Kind;
  /** The supporting skill's name. */
  support?: string;
}

export interface Skill extends Rated, SkillFields {}

/** What `writeBlock` needs of a skill. One that has been read will do. */
export interface SkillToWrite extends SkillFields {
  name: string;
  rating: number;
  rated?: boolean;
}

export interface Block<Entry = SkillToWrite> {
  name?: string;
  attributes: Partial<Record<Attribute, number>>;
  reaction?: number;
  wounds?: TrackReading;
  fatigue?: TrackReading;
  skills: Entry[];
}
