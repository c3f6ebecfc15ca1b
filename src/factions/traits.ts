import type { Data } from "../foundry/data.ts";
import { idOf } from "../foundry/documents.ts";
import { traitPath } from "../table/effects.ts";
import type { Choice } from "../table/fields.ts";
import { KeyRing } from "../table/keys.ts";
import { byName, modelsOf } from "../table/models/item.ts";
import type { Trait } from "../table/roll/order.ts";
import { isCharacter } from "../table/rulesets.ts";
import { artworkFor } from "../table/documents/artwork.ts";
import { fold, t } from "../table/text.ts";
import { AbilityModel, type Level, TreeModel } from "./items.ts";
import { Tree } from "./tree.ts";

export const LEVELS = ["attribute", "talent", "skill"] as const;
export const TYPES: Record<Level, string> = {
  attribute: "factionsAttribute",
  talent: "factionsTalent",
  skill: "factionsSkill",
};

/** All of the tree that the public tutorials name. The Talent General, and what is placed in it, are ours. */
const PUBLIC_BRANCHES = [
  ["awareness", "sensory", "notice"],
  ["body", "general", "move"],
  ["body", "general", "sneak"],
  ["reaction", "supernatural", "ability"],
  ["reasoning"],
];

const nameOf = (word: string): string => t(`FF.Factions.Starting.${word}`);

export function traits(items: Iterable<Item>): Trait[] {
  const tree = new Tree(items);
  // Many traits share a parent, and so a basis.
  const bases = new Map<TreeModel | undefined, string[]>([[undefined, []]]);
  const basisOf = (model: TreeModel): string[] => {
    const above = tree.above(model);
    if (above && !bases.has(above)) bases.set(above, [above.parent.name, ...basisOf(above)]);
    return bases.get(above) ?? [];
  };
  const own = tree.models.map((model): Trait => {
    const { parent, key, level } = model;
    return {
      id: idOf(parent),
      key,
      name: parent.name,
      basis: basisOf(model),
      role: level === "skill" ? undefined : "branch",
    };
  });
  const abilities = modelsOf(items, AbilityModel).map(({ parent }): Trait => ({
    id: idOf(parent),
    key: "",
    name: parent.name,
    basis: [],
    role: "tool",
  }));
  return [...own, ...abilities];
}

/** The world's list, and whichever of the public traits it leaves out. An NPC takes only the public ones from it. */
export function startingItems(actor: Actor): Data[] {
  const world = new Tree(game.items);
  const publicNames = new Set(PUBLIC_BRANCHES.flat().map((word) => fold(nameOf(word))));
  const isWanted = ({ starting, parent }: TreeModel): boolean =>
    starting && (isCharacter(actor) || publicNames.has(fold(parent.name)));
  // A listed trait brings those above it, or every new character would start with an orphan.
  const listed = [...new Set(world.models.flatMap((model) => (isWanted(model) ? world.branch(model) : [])))];
  const items = listed.map((model) => model.copyWith({}));
  const ring = new KeyRing(listed.map(({ key }) => key));
  // Any Attribute may have a Talent called General, so that one is known by its parent too.
  const placeOf = (level: Level, name: string, above = ""): string =>
    [level, fold(name), fold(name) === fold(nameOf("general")) ? fold(above) : ""].join();
  const keys = new Map(
    listed.map((model) => [placeOf(model.level, model.parent.name, world.above(model)?.parent.name), model.key]),
  );

  const plant = (branch: string[]): string => {
    const [word = "", level = "skill", above] = [branch.at(-1), LEVELS[branch.length - 1], LEVELS[branch.length - 2]];
    const name = nameOf(word);
    const place = placeOf(level, name, branch.map(nameOf).at(-2));
    const planted = keys.get(place);
    if (planted) return planted;
    const link = above ? { [above]: plant(branch.slice(0, -1)) } : {};
    const key = ring.make(word);
    const description = word === "general" ? `<p>${t("FF.Factions.GeneralIsOurs")}</p>` : "";
    items.push({ name, type: TYPES[level], img: artworkFor(TYPES[level]), system: { key, description, ...link } });
    keys.set(place, key);
    return key;
  };
  PUBLIC_BRANCHES.forEach(plant);
  return items;
}

export function effectTargets(items: Iterable<Item>): Choice[] {
  return byName(modelsOf(items, TreeModel)).map(({ key, parent }) => ({ value: traitPath(key), label: parent.name }));
}
