import { merge } from "../../text/merge.ts";
import { ANY_NUMBER, readNumber } from "../../text/numbers.ts";
import type { Phrase } from "../../text/phrases.ts";
import type { Line, Log } from "../../text/report.ts";
import { Stats } from "../../text/stats.ts";
import { fold } from "../../text/words.ts";
import { ATTRIBUTES, type Attribute, type Category } from "../traits.ts";
import type { Block, Skill, SkillFields } from "./block.ts";
import { statOf } from "./words.ts";

const FIELDS = ["attribute", "category", "kind", "support"] as const;

/** A block, as it is being read. */
export class Draft {
  readonly log: Log;
  /** The category of the latest heading, for skills that give none. */
  category?: Category;
  readonly #stats: Stats<Attribute | "reaction" | "wounds" | "fatigue">;
  readonly #skills = new Map<string, Skill>();

  constructor(log: Log) {
    this.log = log;
    this.#stats = new Stats(log);
  }

  /** Adds an Attribute, Reaction or track if the name is one and nothing marks it as a skill. */
  add(phrase: Phrase, fields: SkillFields, at: Line): void {
    const { value } = phrase;
    // `STR, AGI` is a row of labels, not a skill called STR.
    const described = value !== undefined && Object.keys(fields).length > 0;
    const stat = phrase.quoted || described ? undefined : statOf(phrase.name);
    if (!stat) this.addSkill(phrase, fields, at);
    else if (value === undefined) this.log.problem(at, "notWholeNumber");
    else if (stat === "wounds" || stat === "fatigue") this.#stats.readTrack(stat, value, "value", at);
    else if (stat !== "wp" && stat !== "fp") this.#stats.read(stat, { value }, at);
    else this.#addPoints(stat === "wp" ? "wounds" : "fatigue", value, at);
  }

  /** `WP 8/8` is someone unhurt, but `WP 17/20` may count the points lost or the points left. */
  #addPoints(track: "wounds" | "fatigue", text: string, at: Line): void {
    const [max, ...others] = text.split("/").map((part) => part.trim());
    if (others.length === 0) this.#stats.read(track, { max }, at);
    else if (others.join() === max) this.#stats.read(track, { value: "0", max }, at);
    else this.log.problem(at, "lostOrLeft");
  }

  addSkill({ name, value }: Phrase, fields: SkillFields, at: Line): void {
    const rating = value === undefined ? 0 : readNumber(value, ANY_NUMBER, at, this.log);
    if (rating === undefined) return;
    const { category } = this;
    const skill: Skill = {
      line: at.line,
      name,
      rating,
      rated: value !== undefined,
      ...(category && { category }),
      ...fields,
    };
    merge(this.#skills, fold(name), skill, FIELDS, at, this.log);
  }

  finish(): Block<Skill> {
    const attributes: Block["attributes"] = {};
    for (const attribute of ATTRIBUTES) {
      const rating = this.#stats.value(attribute);
      if (rating !== undefined) attributes[attribute] = rating;
    }
    const reaction = this.#stats.value("reaction");
    const wounds = this.#stats.track("wounds", "loneWounds");
    const fatigue = this.#stats.track("fatigue", "loneWounds");
    return {
      attributes,
      ...(reaction !== undefined && { reaction }),
      ...(wounds && { wounds }),
      ...(fatigue && { fatigue }),
      skills: [...this.#skills.values()],
    };
  }
}
