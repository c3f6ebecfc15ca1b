import { attributePath, EVERY_ROLL, type readEffects, traitPath } from "../table/effects.ts";
import { modelsOf } from "../table/models/item.ts";
import type { Modifier } from "../table/roll/order.ts";
import { SkillModel, TreeModel } from "./items.ts";

/** The traits of one actor, or of the world, linked up once for any number of look-ups. */
export class Tree {
  readonly models: TreeModel[];
  readonly #byKey: Map<string, TreeModel>;

  constructor(items: Iterable<Item>) {
    this.models = modelsOf(items, TreeModel);
    this.#byKey = new Map(this.models.toReversed().map((model) => [`${model.level}.${model.key}`, model]));
  }

  above({ link }: TreeModel): TreeModel | undefined {
    return link && this.#byKey.get(`${link.field}.${link.key}`);
  }

  /** The trait and those above it, from the top down, as far as they can be found. */
  branch(model: TreeModel): TreeModel[] {
    const above = this.above(model);
    return above ? [...this.branch(above), model] : [model];
  }
}

/** The trait at the top of a branch, if its own parent is missing. */
export function orphanIn([top]: TreeModel[]): TreeModel | undefined {
  return top?.link ? top : undefined;
}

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
