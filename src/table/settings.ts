import { listSetting, registerSetting, SYSTEM } from "../foundry/settings.ts";
import { isPlayed, rulesets } from "./rulesets.ts";

export interface Setting {
  key: string;
  initial: boolean | string;
  choices?: readonly string[];
}

function redrawWindows(): void {
  for (const app of foundry.applications.instances.values()) {
    if (app.options.classes.includes(SYSTEM)) void app.render();
  }
}

function listPlayedSettings(): void {
  for (const ruleset of rulesets) for (const { key } of ruleset.settings) listSetting(key, isPlayed(ruleset));
}

function register({ key, initial, choices }: Setting, onChange: () => void): void {
  const prefix = `FF.Setting.${key}`;
  registerSetting(key, {
    name: `${prefix}.Name`,
    hint: `${prefix}.Hint`,
    config: true,
    type: typeof initial === "boolean" ? Boolean : String,
    default: initial,
    choices: choices && Object.fromEntries(choices.map((choice) => [choice, `${prefix}.${choice}`])),
    onChange,
  });
}

export function registerSettings(): void {
  register({ key: "game", initial: "both", choices: ["both", ...rulesets.map(({ id }) => id)] }, listPlayedSettings);
  for (const setting of rulesets.flatMap(({ settings }) => settings)) register(setting, redrawWindows);
  listPlayedSettings();
}
