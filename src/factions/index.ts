import * as rules from "../rules/factions/index.ts";
import type { Ruleset } from "../table/ruleset.ts";
import { FactionsActor } from "./actor.ts";
import { FactionsCard } from "./card.ts";
import { compare, initiative, resistance } from "./contest.ts";
import { difficulty } from "./difficulty.ts";
import { AbilityModel, AttributeModel, SkillModel, TalentModel } from "./items.ts";
import { type FactionsRecord, type FactionsSetup, recordSchema } from "./record.ts";
import { FactionsRoll } from "./roll.ts";
import { settings } from "./settings.ts";
import { effectTargets, startingItems, traits } from "./traits.ts";
import { view } from "./view.ts";
import { bare, peel } from "./words.ts";

export const factions: Ruleset<FactionsSetup, FactionsRecord> = {
  id: "factions",
  rules,
  actorModel: FactionsActor,
  itemModels: {
    factionsAttribute: AttributeModel,
    factionsTalent: TalentModel,
    factionsSkill: SkillModel,
    factionsAbility: AbilityModel,
  },
  cardModel: FactionsCard,
  recordSchema,
  sheet: async (window) => new (await import("./sheet.ts")).FactionsSheet(window),
  rollClass: FactionsRoll,
  settings,
  partials: ["factions/sheet", "factions/branch"],
  tracks: { harm: { countsHarm: true }, focus: { countsHarm: false } },
  builtins: () => [],
  traits,
  startingItems,
  effectTargets,
  paster: async () => (await import("./paste.ts")).paster,
  command: "check",
  peel,
  bare,
  difficulty,
  roller: async () => (await import("./roller.ts")).roller,
  view,
  advisor: async () => (await import("./advisor.ts")).advisor,
  resistance,
  compare,
  initiative,
};
