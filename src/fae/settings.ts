import { readSetting } from "../foundry/settings.ts";
import type { Options } from "../rules/fae/index.ts";
import type { Setting } from "../table/settings.ts";

export const OPTIONAL_RULES = ["botch", "easyMath", "luckyStrike", "quickTest", "woundLevels"] as const;
export const GAIN_RULES = ["one", "difference", "manual"] as const;
export type GainRule = (typeof GAIN_RULES)[number];

export const settings: Setting[] = [
  ...OPTIONAL_RULES.map((key) => ({ key, initial: false })),
  { key: "improvementGain", initial: "one", choices: GAIN_RULES },
];

export function rulesInForce(): Options {
  const isOn = (key: keyof Options): boolean => readSetting(key) === true;
  return {
    botch: isOn("botch"),
    easyMath: isOn("easyMath"),
    luckyStrike: isOn("luckyStrike"),
    quickTest: isOn("quickTest"),
    woundLevels: isOn("woundLevels"),
  };
}

export function gainRuleInForce(): GainRule {
  return GAIN_RULES.find((rule) => rule === readSetting("improvementGain")) ?? "one";
}
