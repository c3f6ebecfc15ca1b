import { inKnownPlaces } from "../rules/factions/place.ts";
import { readBlock, readTree, type Trait } from "../rules/factions/read.ts";
import { writeBlock } from "../rules/factions/write.ts";
import { byName } from "../table/models/item.ts";
import { storedTrack, withoutRepeats } from "../table/paste/copying.ts";
import type { Paster } from "../table/paste/paster.ts";
import type { Plan } from "../table/paste/plan.ts";
import { t } from "../table/text.ts";
import type { TreeModel } from "./items.ts";
import { LEVELS, TYPES } from "./traits.ts";
import { namesOf, orphanIn, placeOf, Tree } from "./tree.ts";

const placesOf = (traits: Trait[]): Set<string> => new Set(traits.map(({ path, name }) => placeOf([...path, name])));

/** Where the target keeps each of its traits, and where the world keeps those that the target has no name for. */
function knownPlaces({ items }: Plan): string[][] {
  const placesIn = (tree: Tree): string[][] =>
    tree.models.map((model) => tree.branch(model)).flatMap((branch) => (orphanIn(branch) ? [] : [namesOf(branch)]));
  const own = placesIn(new Tree(items));
  const names = new Set(own.map((place) => placeOf(place.slice(-1))));
  return [...own, ...placesIn(new Tree(game.items)).filter((place) => !names.has(placeOf(place.slice(-1))))];
}

/** Plans a tree, whose parents come before their children. */
class TreePlanner {
  readonly #plan: Plan;
  readonly #tree: Tree;
  readonly #placed = new Map<string, TreeModel>();
  /**
   * Traits that the text may move: orphans, those that we started in General, and the world's Skills that it leaves
   * out of their Talent.
   */
  readonly #movable = new Map<string, TreeModel>();
  readonly #keys = new Map<string, string>();

  constructor(plan: Plan, traits: Trait[], written: Trait[]) {
    this.#plan = plan;
    this.#tree = new Tree(plan.items);
    const listed = placesOf(traits);
    const relisted = placesOf(plan.actor ? [] : written.filter(({ level }) => level === "talent"));
    for (const model of this.#tree.models.toReversed()) {
      const branch = this.#tree.branch(model);
      const [place, orphan] = [placeOf(namesOf(branch)), orphanIn(branch)];
      const isProvisional =
        !listed.has(place) && (model.link?.key === "general" || relisted.has(placeOf(namesOf(branch).slice(0, -1))));
      if (orphan ?? isProvisional) this.#movable.set(placeOf([model.level, model.parent.name]), model);
      else this.#placed.set(place, model);
    }
  }

  plan(trait: Trait): void {
    const { level, name, path, rating, rated } = trait;
    const place = placeOf([...path, name]);
    const own = this.#placed.get(place) ?? this.#move(trait);
    const key = own?.key ?? this.#plan.newKey(name);
    this.#keys.set(place, key);
    const field = level === "skill" ? "dots" : "rating";
    if (own) {
      if (rated) this.#plan.rate(own.parent, `system.${field}`, own.value, rating);
      this.#plan.list(own);
      return;
    }
    const above = LEVELS[path.length - 1];
    const system = { key, [field]: rating, ...(above && { [above]: this.#keys.get(placeOf(path)) }) };
    const detail = `${t(`FF.Factions.Level.${level}`)} ${String(rating)}`;
    this.#plan.add({ name: [...path, name].join(" › "), detail }, { name, type: TYPES[level] }, system);
  }

  #move({ level, name, path, parent = "" }: Trait): TreeModel | undefined {
    const wanted = placeOf([level, name]);
    const model = this.#movable.get(wanted);
    if (!model?.link) return undefined;
    this.#movable.delete(wanted);
    const from = this.#tree.above(model)?.parent.name ?? t("FF.None");
    this.#plan.change(model.parent, name, {
      path: `system.${model.link.field}`,
      value: this.#keys.get(placeOf(path)),
      from,
      to: parent,
    });
    return model;
  }
}

export const paster: Paster = {
  read(text, listOnly) {
    const block: ReturnType<typeof readBlock> = listOnly ? readTree(text) : readBlock(text);
    const { focus, harm, traits } = block;
    return {
      ...block,
      isWhole: Boolean(focus ?? harm),
      plan(plan) {
        // Focus that is set for the first time starts full.
        const isUnset = plan.actor && !storedTrack(plan.actor, "focus").max;
        plan.track("focus", focus && isUnset ? { value: focus.max, ...focus } : focus);
        plan.track("harm", harm);
        const placed = inKnownPlaces(traits, knownPlaces(plan));
        const planner = new TreePlanner(plan, placed, traits);
        for (const trait of placed) planner.plan(trait);
      },
    };
  },

  copy(actor) {
    const tree = new Tree(actor.items);
    const { kept, leftOut } = withoutRepeats(byName(tree.models), (model) => {
      const branch = tree.branch(model);
      return orphanIn(branch) ? undefined : namesOf(branch).join(" › ");
    });
    const traits = kept.map((model) => ({
      name: model.parent.name,
      rating: model.value,
      path: namesOf(tree.branch(model)).slice(0, -1),
    }));
    const text = writeBlock({
      name: actor.name,
      focus: storedTrack(actor, "focus"),
      harm: storedTrack(actor, "harm"),
      traits,
    });
    return { text, leftOut };
  },
};
