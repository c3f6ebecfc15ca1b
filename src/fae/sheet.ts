import { type Data, stored } from "../foundry/data.ts";
import { idOf, update } from "../foundry/documents.ts";
import { ATTRIBUTES, CATEGORIES, tenth, trackPenalty } from "../rules/fae/index.ts";
import type { Field } from "../table/fields.ts";
import { byName, modelsOf, referredTo } from "../table/models/item.ts";
import type { Trait } from "../table/roll/order.ts";
import { ActorSheet, rowField } from "../table/sheets/actor-sheet.ts";
import type { Actions } from "../table/sheets/sheet.ts";
import { signed, t } from "../table/text.ts";
import { faeActorOf } from "./actor.ts";
import { SkillModel, WeaponModel } from "./items.ts";
import { amountOf, gained, type Ledger } from "./ledger.ts";
import { chanceFor } from "./outcome.ts";
import { OPTIONAL_RULES } from "./settings.ts";
import { Subjects } from "./subjects.ts";
import { attributeNamed, builtinName, builtins, traitOf } from "./traits.ts";

function mcsOf(subjects: Subjects, trait: Trait, weapon?: Item): number {
  return chanceFor(subjects.condition, subjects.of(trait, weapon)).mcs;
}

export class FaeSheet extends ActorSheet {
  protected override body(): Data & { listed: number } {
    const { document: actor } = this;
    const subjects = new Subjects(actor);
    const skills = byName(modelsOf(actor.items, SkillModel));
    const shown = skills.filter(({ parent }) => this.passesFilter(parent.name));
    const categories = CATEGORIES.map((key) => ({
      key,
      label: t(`FF.Fae.Category.${key}`),
      skills: shown.filter(({ category }) => category === key).map((skill) => this.#skill(skill, subjects)),
    }));
    return {
      listed: skills.length,
      noMatch: skills.length > 0 && !shown.length,
      attributes: builtins().map((trait) => this.#builtin(trait, subjects)),
      tracks: (["wounds", "fatigue"] as const).map((path) => this.#track(path, subjects)),
      categories: categories.filter((category) => category.skills.length || this.isEditing),
      weapons: byName(modelsOf(actor.items, WeaponModel)).map((weapon) => this.#weapon(weapon, skills, subjects)),
      gains: this.#gains(skills),
      rules: OPTIONAL_RULES.filter((rule) => subjects.condition.rules[rule]).map((rule) => ({
        name: `FF.Setting.${rule}.Name`,
        hint: `FF.Setting.${rule}.Hint`,
      })),
    };
  }

  /** A gain outlives its card, so the sheet can undo it too. */
  protected override actions(): Actions {
    const undoGain = ({ dataset }: HTMLElement): unknown => {
      const { target, path } = this.resolve(`${dataset.gain ?? ""}.undone`);
      return target && this.save(() => update(target, { [path]: true }));
    };
    return { ...super.actions(), undoGain };
  }

  #builtin(trait: Trait, subjects: Subjects): Data {
    const { id, name } = trait;
    const key = attributeNamed(id);
    const { rating, own } = subjects.of(trait).score;
    const field: Field = key
      ? {
          name: `system.attributes.${key}.base`,
          label: name,
          type: "number",
          value: own,
          offset: gained(faeActorOf(this.document).attributes[key]),
        }
      : {
          name: "system.reaction",
          label: name,
          type: "number",
          value: Number(stored(this.document, "system.reaction")),
        };
    const affected = rating === own ? undefined : t("FF.Sheet.WithEffects", { rating });
    return { id, name, field, affected, modifier: key && signed(tenth(rating)) };
  }

  #track(path: "wounds" | "fatigue", { condition }: Subjects): Data {
    const penalty = condition.rules.woundLevels ? trackPenalty(condition[path]) : 0;
    const note = penalty ? t("FF.Track.Penalty", { penalty: signed(penalty) }) : undefined;
    return {
      ...this.track(path),
      hasLevels: true,
      penalty: note,
      unset: condition[path].max ? undefined : t(`FF.Track.${path}.Unset`),
    };
  }

  #skill(skill: SkillModel, subjects: Subjects): Data {
    const row = { ...this.row(skill, () => skill.placingFields), rating: rowField(skill, skill.ratingField) };
    if (!skill.attribute) return { ...row, problem: t("FF.Fae.NeedsAttribute") };
    return {
      ...row,
      mcsHint: t("FF.Fae.MCSWith", { attribute: builtinName(skill.attribute) }),
      mcs: mcsOf(subjects, traitOf(skill)),
      supported: skill.support !== "",
    };
  }

  #weapon(weapon: WeaponModel, skills: SkillModel[], subjects: Subjects): Data {
    const skill = referredTo(skills, weapon.skill);
    const row = {
      ...this.row(weapon, () => weapon.fields().slice(0, 1)),
      damage: rowField(weapon, weapon.damageField),
    };
    if (skill?.attribute)
      return { ...row, skill: skill.parent.name, mcs: mcsOf(subjects, traitOf(skill), weapon.parent) };
    if (skill) return { ...row, problem: t("FF.Fae.NeedsAttribute") };
    return { ...row, problem: weapon.skill ? t("FF.Item.Missing", { name: weapon.skill }) : t("FF.Item.NeedsSkill") };
  }

  /** The gains in force, newest first. */
  #gains(skills: SkillModel[]): Data[] {
    const { attributes } = faeActorOf(this.document);
    const ledgers: [string, string, Ledger][] = [
      ...ATTRIBUTES.map((key): [string, string, Ledger] => [
        builtinName(key),
        `system.attributes.${key}`,
        attributes[key],
      ]),
      ...skills.map((skill): [string, string, Ledger] => [
        skill.parent.name,
        `items.${idOf(skill.parent)}.system`,
        skill,
      ]),
    ];
    const gains = ledgers
      .flatMap(([name, path, ledger]) =>
        Object.entries(ledger.gains).map(([entry, gain]) => ({
          name,
          path: `${path}.gains.${entry}`,
          amount: amountOf(gain),
          at: gain.at ?? 0,
        })),
      )
      .filter(({ amount }) => amount)
      .sort((a, b) => b.at - a.at);
    const dates = gains.length ? new Intl.DateTimeFormat(game.i18n.lang, { dateStyle: "medium" }) : undefined;
    return gains.map(({ amount, at, ...gain }) => ({ ...gain, amount: signed(amount), date: dates?.format(at) }));
  }
}
