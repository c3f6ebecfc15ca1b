import { attributePath, EVERY_ROLL, type readEffects, traitPath } from "../table/effects.ts";
import type { Modifier } from "../table/roll/order.ts";
import { SkillModel, type TreeModel } from "./items.ts";

/** What a check on the last trait of a branch starts from. An effect on any trait in it counts. */
export function inputsOf(
  branch: TreeModel[],
  effects: ReturnType<typeof readEffects>,
  untrainedKey?: string,
): { base: Modifier[]; dots: number; bonuses: Modifier[] } {
  const last = branch.at(-1);
  const rated = branch.filter(({ level }) => level !== "skill");
  const keys = new Set([...branch.map(({ key }) => key), ...(untrainedKey ? [untrainedKey] : [])]);
  return {
    base: rated.map(({ parent, value }) => ({ label: parent.name, value })),
    dots: last instanceof SkillModel ? last.dots : 0,
    bonuses: [
      // An effect on a rating starts from that rating, so that it can be overridden or halved.
      ...branch.flatMap(({ level, key, value }) => (level === "attribute" ? effects(attributePath(key), value) : [])),
      ...[...keys].flatMap((key) => effects(traitPath(key))),
      ...effects(EVERY_ROLL),
    ],
  };
}
