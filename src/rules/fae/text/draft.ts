import { merge } from "../../text/merge.ts";
import { ANY_NUMBER, readNumber } from "../../text/numbers.ts";
import type { Phrase } from "../../text/phrases.ts";
import type { Line, Log } from "../../text/report.ts";
import { Stats } from "../../text/stats.ts";
import { fold } from "../../text/words.ts";
import { ATTRIBUTES, type Attribute } from "../traits.ts";
import type { Block, Skill, SkillFields } from "./block.ts";
import { statOf } from "./words.ts";

const FIELDS = ["attribute", "category", "kind", "support"] as const;

/** A block, as it is being read. */
export class Draft {
  readonly log: Log;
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
    // `WP 17/20` may count the points lost or the points left.
    else if (value.includes("/")) this.log.problem(at, "ambiguous");
    else this.#stats.read(stat === "wp" ? "wounds" : "fatigue", { max: value }, at);
  }

  addSkill({ name, value }: Phrase, fields: SkillFields, at: Line): void {
    const rating = value === undefined ? 0 : readNumber(value, ANY_NUMBER, at, this.log);
    if (rating === undefined) return;
    const skill: Skill = { line: at.line, name, rating, rated: value !== undefined, ...fields };
    merge(this.#skills, fold(name), skill, FIELDS, at, this.log);
  }

  finish(): Block<Skill> {
    const attributes: Block["attributes"] = {};
    for (const attribute of ATTRIBUTES) {
      const rating = this.#stats.value(attribute);
      if (rating !== undefined) attributes[attribute] = rating;
    }
    const reaction = this.#stats.value("reaction");
    const wounds = this.#stats.track("wounds");
    const fatigue = this.#stats.track("fatigue");
    return {
      attributes,
      ...(reaction !== undefined && { reaction }),
      ...(wounds && { wounds }),
      ...(fatigue && { fatigue }),
      skills: [...this.#skills.values()],
    };
  }
}
