import { readSetting } from "../foundry/settings.ts";
import type { Options } from "../rules/factions/index.ts";
import type { Setting } from "../table/settings.ts";

export const RULINGS = ["meetsDifficulty", "untrainedCritical"] as const;
const USUAL_INITIATIVE = "Reaction";

export const settings: Setting[] = [
  ...RULINGS.map((key) => ({ key, initial: true })),
  { key: "initiativeTrait", initial: USUAL_INITIATIVE },
];

export function rulesInForce(): Options {
  const isOn = (key: keyof Options): boolean => readSetting(key) === true;
  return { meetsDifficulty: isOn("meetsDifficulty"), untrainedCritical: isOn("untrainedCritical") };
}

export function initiativeTrait(): string {
  return String(readSetting("initiativeTrait")).trim() || USUAL_INITIATIVE;
}
