import { modelsOf } from "../table/models/item.ts";
import { fold } from "../table/text.ts";
import { TreeModel } from "./items.ts";

/** The traits of one actor, or of the world, linked up once for any number of look-ups. */
export class Tree {
  readonly models: TreeModel[];
  readonly #parents: Map<string, TreeModel[]>;

  constructor(items: Iterable<Item>) {
    this.models = modelsOf(items, TreeModel);
    this.#parents = Map.groupBy(
      this.models.filter(({ level }) => level !== "skill"),
      ({ key }) => key,
    );
  }

  above({ link }: TreeModel): TreeModel | undefined {
    return link && this.#parents.get(link.key)?.find(({ level }) => level === link.field);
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

export function namesOf(branch: TreeModel[]): string[] {
  return branch.map(({ parent }) => parent.name);
}

/** The form in which two runs of names are compared. */
export function placeOf(names: string[]): string {
  return names.map(fold).join("\n");
}
