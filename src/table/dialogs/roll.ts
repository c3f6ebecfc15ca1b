import type { Data } from "../../foundry/data.ts";
import { actorAt } from "../../foundry/documents.ts";
import type { Window } from "../../foundry/windows.ts";
import { cardOf } from "../cards/card.ts";
import { rollCardOf } from "../cards/roll-card.ts";
import type { Odds, Part } from "../cards/view.ts";
import type { Field, Values } from "../fields.ts";
import type { Party } from "../parties.ts";
import { orRefusal, Refusal } from "../refusal.ts";
import { newOrder, type Order, type Setup } from "../roll/order.ts";
import { setUp, targetsOf } from "../roll/pipeline.ts";
import { traitFor } from "../roll/find.ts";
import { nameOf, referenceTo, traitsOf, withoutTools } from "../roll/traits.ts";
import type { Advisor, Roller } from "../ruleset.ts";
import { rulesetOf } from "../rulesets.ts";
import { percent, signed, t } from "../text.ts";
import { ask } from "./ask.ts";
import { modifierRows, modifierValues, readModifiers, withPreset } from "./modifiers.ts";
import { opposerFields, opposerOf } from "./oppose.ts";
import { difficultyFields, modeField, readDifficulty } from "./terms.ts";

function oddsParts({ win, tie, lose }: Odds): Part[] {
  return Object.entries({ win, tie, lose }).map(([key, odds]) => ({
    label: t(`FF.Odds.${key}`),
    value: percent(odds),
  }));
}

/** The roll dialog's state: the order that it began with, and what that order leaves open. */
class RollForm {
  readonly #base: Order;
  readonly #roller: Roller;
  readonly #advisor: Advisor;
  readonly #targets: Party[];
  /** A request sets the terms; the player can only add to them. */
  readonly #isRequested: boolean;
  /** An ability sets the Difficulty, both of its use and of resisting it. */
  readonly #hasSetDifficulty: boolean;

  constructor(base: Order, roller: Roller, advisor: Advisor) {
    this.#base = base;
    this.#roller = roller;
    this.#advisor = advisor;
    this.#isRequested = Boolean(cardOf(base.replyTo)) && !rollCardOf(base.replyTo);
    const setup = orRefusal(() => setUp(roller, base));
    const isResisted = !(setup instanceof Refusal) && base.ruleset.resistance?.(setup) !== undefined;
    const first = rollCardOf(base.replyTo);
    this.#hasSetDifficulty =
      this.#isRequested || isResisted || Boolean(first && base.ruleset.resistance?.(first.record));
    this.#targets = base.replyTo || isResisted ? [] : targetsOf(base);
  }

  /** Who rolls what, which is all that the list of fields depends on. */
  #subject(values: Values): Order {
    const order = { ...this.#base, choices: { ...this.#base.choices, ...values } };
    if (rollCardOf(order.replyTo)) return { ...order, ...opposerOf(order, values) };
    if (!values.contest) return order;
    const named = values.rivalTrait?.trim() ?? "";
    return { ...order, rivals: this.#targets, rivalTrait: named, isContest: true };
  }

  order(values: Values): Order {
    const order = this.#subject(values);
    const modifiers = readModifiers(values);
    if (this.#isRequested) return { ...order, modifiers };
    const difficulty = readDifficulty(order.ruleset, values.difficulty, order.difficulty);
    return { ...order, modifiers, difficulty, messageMode: values.messageMode ?? order.messageMode };
  }

  view(values: Values): Data {
    const subject = orRefusal(() => this.#subject(values));
    const forecast = orRefusal(() => this.#forecast(this.order(values)));
    return {
      body: "ff/table/roll-dialog",
      fields: this.#fields(subject instanceof Refusal ? this.#base : subject),
      startsWithFields: !this.#base.trait.name && this.#base.actor !== null,
      rows: modifierRows(values),
      presets: this.#advisor.presets.map(signed),
      ...(forecast instanceof Refusal ? { problem: forecast.message } : forecast),
    };
  }

  #fields(order: Order): Field[] {
    const own = this.#advisor.fields(order);
    if (this.#isRequested) return own;
    const opposer = rollCardOf(order.replyTo) ? opposerFields(this.#base, order) : [];
    const difficulty = this.#hasSetDifficulty ? [] : difficultyFields(order.ruleset, order.difficulty);
    return [...opposer, ...own, ...difficulty, ...this.#contestFields(order), modeField(order.messageMode)];
  }

  #contestFields({ ruleset, actor, isContest }: Order): Field[] {
    if (!this.#targets.length) return [];
    const names = this.#targets.map(({ name }) => name).join(", ");
    const contest: Field = { name: "contest", label: t("FF.Contest.With", { names }), type: "checkbox" };
    const label = t("FF.Contest.AnswerWith");
    if (!isContest) return [contest];
    const suggestions = withoutTools(traitsOf(ruleset, actor?.items ?? [])).map(({ name }) => name);
    return [contest, { name: "rivalTrait", label, hint: t("FF.Contest.AnswerWithHint"), type: "text", suggestions }];
  }

  #forecast(order: Order): Data {
    const setup = setUp(this.#roller, order);
    const isSecret = order.secret && !game.user.isGM;
    const forecast = this.#advisor.forecast(setup, isSecret);
    const chart = this.#hasSetDifficulty ? undefined : forecast.chart;
    return {
      forecast: isSecret ? { ...forecast, odds: [] } : forecast,
      chart: chart?.map((bar) => ({ ...bar, percent: percent(bar.odds), chosen: bar.difficulty === setup.difficulty })),
      contests: this.#contests(order, setup),
    };
  }

  /** The odds against each opponent whose numbers this user may see. */
  #contests(order: Order, setup: Setup): Data[] {
    const first = rollCardOf(order.replyTo);
    const odds = first?.parent.isContentVisible && this.#advisor.oddsAgainstRecord(setup, first.record);
    if (first) return odds ? [{ name: first.party.name, odds: oddsParts(odds) }] : [];

    return order.rivals.flatMap(({ uuid, name }): Data[] => {
      const actor = actorAt(uuid);
      if (!actor?.testUserPermission(game.user, "OBSERVER") || rulesetOf(actor) !== order.ruleset) return [];
      const rival = orRefusal(() => {
        const wanted = order.rivalTrait || referenceTo(setup.trait);
        const trait = traitFor(order.ruleset, actor, wanted, order.rivalTrait ? [] : setup.trait.basis);
        return this.#roller.setUp(newOrder({ ruleset: order.ruleset, actor, trait, isContest: true }));
      });
      if (rival instanceof Refusal) return [{ name, problem: rival.message }];
      const against = this.#advisor.oddsAgainstSetup(setup, rival);
      return against ? [{ name, odds: oddsParts(against) }] : [];
    });
  }
}

/** Lets the player shape an order, showing its chance as they type. */
export async function configureRoll(base: Order, opener?: Window): Promise<Order | undefined> {
  const { ruleset, actor, trait } = base;
  const [roller, advisor] = await Promise.all([ruleset.roller(), ruleset.advisor()]);
  const form = new RollForm(base, roller, advisor);
  const first = rollCardOf(base.replyTo);
  const name = trait.name ? nameOf(ruleset, referenceTo(trait)) : t("FF.Roll.Untrained");
  return ask(
    {
      title: first ? t("FF.Contest.Title") : t("FF.Roll.Title", { actor: actor?.name ?? game.user.name, name }),
      button: t("FF.Roll.Roll"),
      game: ruleset.id,
      width: 440,
      values: modifierValues(base.modifiers),
      view: (values) => form.view(values),
      pick(choice, values) {
        const [kind, value = ""] = choice.split(" ");
        return kind === "difficulty" ? { difficulty: value } : withPreset(values, value);
      },
      submit(values) {
        const order = form.order(values);
        setUp(roller, order);
        return order;
      },
    },
    opener,
  );
}
