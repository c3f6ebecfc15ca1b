import type { Data } from "../foundry/data.ts";
import { NORMAL_RANGES } from "../rules/factions/index.ts";
import { readEffects } from "../table/effects.ts";
import { byName, modelsOf, referredTo } from "../table/models/item.ts";
import { LIMIT, sum } from "../table/numbers.ts";
import { ActorSheet, rowField } from "../table/sheets/actor-sheet.ts";
import { dotsFor } from "../table/sheets/dots.ts";
import { t } from "../table/text.ts";
import { difficulty } from "./difficulty.ts";
import { AbilityModel, type TreeModel } from "./items.ts";
import { poolFormula } from "./roll.ts";
import { LEVELS, TYPES } from "./traits.ts";
import { inputsOf } from "./subjects.ts";
import { orphanIn, Tree } from "./tree.ts";
import { isUnusual } from "./view.ts";

interface Reading {
  tree: Tree;
  children: Map<TreeModel | undefined, TreeModel[]>;
  effects: ReturnType<typeof readEffects>;
}

export class FactionsSheet extends ActorSheet {
  protected override body(): Data & { listed: number } {
    const { document: actor } = this;
    const tree = new Tree(actor.items);
    const reading = {
      tree,
      children: Map.groupBy(byName(tree.models), (model) => tree.above(model)),
      effects: readEffects(actor.appliedEffects),
    };
    // A trait whose parent is missing stands at the top, after the Attributes.
    const roots =
      reading.children.get(undefined)?.toSorted((a, b) => Number(Boolean(a.link)) - Number(Boolean(b.link))) ?? [];
    const branches = roots.flatMap((root) => this.#branch(root, reading, false));
    return {
      listed: tree.models.length,
      noMatch: roots.length > 0 && !branches.length,
      tracks: ["focus", "harm"].map((path) => this.track(path)),
      branches,
      abilities: byName(modelsOf(actor.items, AbilityModel)).map((ability) => this.#ability(ability, tree)),
    };
  }

  /** A trait with all below it. The filter keeps a match's ancestors and descendants. */
  #branch(model: TreeModel, reading: Reading, isInMatch: boolean): Data[] {
    const matches = isInMatch || this.passesFilter(model.parent.name);
    const children = (reading.children.get(model) ?? []).flatMap((child) => this.#branch(child, reading, matches));
    if (!matches && !children.length) return [];
    const { level, key } = model;
    const below = LEVELS[LEVELS.indexOf(level) + 1];
    const accepts = below && {
      type: TYPES[below],
      field: level,
      value: key,
      text: t(`FF.Factions.Level.${below}`),
      label: t(`FF.Factions.AddBelow.${level}`, { name: model.parent.name }),
    };
    return [{ ...this.#trait(model, reading), level, children, accepts }];
  }

  #trait(model: TreeModel, { tree, effects }: Reading): Data {
    const { level, value, link } = model;
    const field = rowField(model, model.valueField);
    const [lowest, highest] = NORMAL_RANGES[level];
    const branch = tree.branch(model);
    const orphan = orphanIn(branch);
    const row = {
      // Dropping it on another branch moves it too, so the long select is kept for those that are lost.
      ...this.row(model, () => [model.valueField, ...(orphan === model ? model.placingFields : [])]),
      dots: dotsFor(field.name, field.label, value, highest, field.max ?? LIMIT),
      unusual: isUnusual(value, level) ? t("FF.Factions.Unusual", { value, lowest, highest }) : undefined,
    };
    if (orphan)
      return { ...row, problem: orphan === model && link ? t(`FF.Factions.Missing.${link.field}`) : undefined };
    const { base, dots, bonuses } = inputsOf(branch, effects);
    return level === "skill" ? { ...row, pool: `${String(sum(base) + sum(bonuses))} + ${poolFormula(dots)}` } : row;
  }

  #ability(ability: AbilityModel, tree: Tree): Data {
    const skill = referredTo(tree.models, ability.skill);
    const row = {
      ...this.row(ability, () => ability.fields().slice(0, 1)),
      details: [t("FF.Factions.Cost", { cost: ability.cost }), difficulty.describe(ability.difficulty)],
    };
    if (skill) return { ...row, skill: skill.parent.name };
    return { ...row, problem: ability.skill ? t("FF.Item.Missing", { name: ability.skill }) : t("FF.Item.NeedsSkill") };
  }
}
