import { messageModes } from "../../foundry/chat.ts";
import type { Field } from "../fields.ts";
import type { Ruleset } from "../ruleset.ts";
import { t } from "../text.ts";

export function modifierField(value: number): Field {
  return { name: "modifier", label: t("FF.Roll.Modifier"), type: "number", value: value || "" };
}

/** No field at all for a game without Difficulties. */
export function difficultyFields({ difficulty }: Ruleset, value: number | null): Field[] {
  if (!difficulty) return [];
  const label = t("FF.Roll.Difficulty");
  return [{ name: "difficulty", label, type: "text", value: value ?? "", suggestions: difficulty.names() }];
}

/** The typed Difficulty, which stays as it was until the field is touched. */
export function readDifficulty(
  { difficulty }: Ruleset,
  text: string | undefined,
  before: number | null,
): number | null {
  if (text === undefined) return before;
  return difficulty && text.trim() ? difficulty.read(text) : null;
}

export function modeField(value: string): Field {
  const choices = Object.entries(messageModes()).map(([mode, { label }]) => ({ value: mode, label: t(label) }));
  return { name: "messageMode", label: t("FF.Roll.Mode"), type: "select", value, choices };
}
