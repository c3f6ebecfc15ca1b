import * as rules from "../rules/fae/index.ts";
import type { Ruleset } from "../table/ruleset.ts";
import { FaeActor } from "./actor.ts";
import { FaeCard } from "./card.ts";
import { compare, initiative } from "./contest.ts";
import { followGains } from "./gains.ts";
import { SkillModel, WeaponModel } from "./items.ts";
import { type FaeRecord, type FaeSetup, recordSchema } from "./record.ts";
import { FaeRoll } from "./roll.ts";
import { settings } from "./settings.ts";
import { builtins, effectTargets, startingItems, traits } from "./traits.ts";
import { view } from "./view.ts";
import { bare, peel } from "./words.ts";

export const fae: Ruleset<FaeSetup, FaeRecord> = {
  id: "fae",
  rules,
  actorModel: FaeActor,
  itemModels: { faeSkill: SkillModel, faeWeapon: WeaponModel },
  cardModel: FaeCard,
  recordSchema,
  sheet: async (window) => new (await import("./sheet.ts")).FaeSheet(window),
  rollClass: FaeRoll,
  settings,
  partials: ["fae/sheet", "fae/card"],
  tracks: { wounds: { countsHarm: true }, fatigue: { countsHarm: true } },
  listen: followGains,
  builtins,
  traits,
  startingItems,
  effectTargets,
  paster: async () => (await import("./paste.ts")).paster,
  command: "test",
  peel,
  bare,
  kinds: rules.KINDS,
  roller: async () => (await import("./roller.ts")).roller,
  view,
  advisor: async () => (await import("./advisor.ts")).advisor,
  compare,
  initiative,
};
