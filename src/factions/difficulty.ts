import { DIFFICULTIES } from "../rules/factions/index.ts";
import { readWhole } from "../table/numbers.ts";
import { Refusal } from "../table/refusal.ts";
import { fold, t } from "../table/text.ts";

export function difficultyName(key: string): string {
  return t(`FF.Factions.Difficulty.${key}`);
}

/** The Difficulty of this name, in English or the user's language, however it is spaced. */
export function difficultyNamed(text: string): number | undefined {
  const squash = (name: string): string => fold(name).replace(/[\s_-]/g, "");
  return Object.entries(DIFFICULTIES).find(([key]) =>
    [key, difficultyName(key)].map(squash).includes(squash(text)),
  )?.[1];
}

export const difficulty = {
  names: (): string[] => Object.keys(DIFFICULTIES).map(difficultyName),

  read(input: unknown): number {
    const text = String(input);
    const named = difficultyNamed(text);
    if (named === undefined && /\p{L}/u.test(text))
      throw new Refusal("FF.Refusal.NoDifficulty", { text: text.slice(0, 40) });
    return named ?? readWhole(text, t("FF.Roll.Difficulty"));
  },

  describe(value: number): string {
    const [key] = Object.entries(DIFFICULTIES).find(([, number]) => number === value) ?? [];
    return t("FF.Factions.NamedDifficulty", { name: key ? difficultyName(key) : t("FF.Roll.Difficulty"), value });
  },
};
