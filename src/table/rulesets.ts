import { readSetting } from "../foundry/settings.ts";
import { Refusal } from "./refusal.ts";
import type { Ruleset } from "./ruleset.ts";
import { t } from "./text.ts";

export const rulesets: Ruleset[] = [];

/** The game that an actor, item or card belongs to. Gear, for one, belongs to none. */
export function rulesetOf(document: { type: string } | null | undefined): Ruleset | undefined {
  return rulesets.find(({ id }) => document?.type.startsWith(id));
}

export function rulesetNamed(id: unknown): Ruleset | undefined {
  return rulesets.find((ruleset) => ruleset.id === id);
}

export function rulesetWithCommand(command: string): Ruleset | undefined {
  return rulesets.find((ruleset) => ruleset.command === command.toLowerCase());
}

/** Whether an actor or item belongs to another game than this. Gear belongs to none, and so fits all. */
export function isForeign(document: { type: string }, ruleset: Ruleset): boolean {
  return (rulesetOf(document) ?? ruleset) !== ruleset;
}

export function isPlayed(ruleset: Ruleset): boolean {
  return (rulesetNamed(readSetting("game")) ?? ruleset) === ruleset;
}

export function isCharacter(actor: { type: string }): boolean {
  return actor.type.endsWith("Character");
}

export function titleOf(ruleset: Ruleset): string {
  return t(`FF.Game.${ruleset.id}`);
}

export function wrongGame(document: { name: string }, ruleset: Ruleset): Refusal {
  return new Refusal("FF.Refusal.WrongGame", { name: document.name, game: titleOf(ruleset) });
}

/** The document types that the `game` setting leaves on offer. */
export function playedTypes(types: readonly string[]): string[] {
  return types.filter((type) => {
    const ruleset = rulesetOf({ type });
    return type !== "base" && (!ruleset || isPlayed(ruleset));
  });
}
