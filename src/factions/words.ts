import type { Values } from "../table/fields.ts";
import { readWhole } from "../table/numbers.ts";
import type { Peeled } from "../table/roll/words.ts";
import { t } from "../table/text.ts";
import { difficulty, difficultyNamed } from "./difficulty.ts";

export function peel(text: string): Peeled | undefined {
  return peelPenalty(text) ?? peelDifficulty(text);
}

/** A penalty as the game writes it: `PEN 2`. */
function peelPenalty(text: string): Peeled | undefined {
  const match = / PEN ?(\d+)$/i.exec(text);
  if (!match) return undefined;
  const value = 0 - readWhole(match[1], t("FF.Roll.Modifier"));
  return { rest: text.slice(0, match.index), wording: { modifiers: [{ label: "", value }] } };
}

/** A Difficulty, by name or number, with or without `vs`. The longest name wins, so `very hard` is not `hard`. */
function peelDifficulty(text: string): Peeled | undefined {
  const words = text.split(" ");
  const length = [3, 2, 1].find(
    (count) => count < words.length && difficultyNamed(words.slice(-count).join(" ")) !== undefined,
  );
  if (!length && (words.length < 2 || !/^\d+$/.test(words.at(-1) ?? ""))) return undefined;
  const taken = words.splice(-(length ?? 1)).join(" ");
  return {
    rest: words.join(" ").replace(/ (vs\.?|against|difficulty)$/i, ""),
    wording: { difficulty: difficulty.read(taken) },
  };
}

/** A base and its dots, as in `5 2`, or as the sheet shows them: `5 + 2d10` and `5 + 1d6`. */
export function bare(text: string): Values | undefined {
  const [, base, dots] = /^(\d+)(?:(?: | ?\+ ?(?=\d+ ?d))(?:1?d6|(\d+)(?:d|d10| ?dots?)?))?$/i.exec(text) ?? [];
  return base ? { base, dots } : undefined;
}
