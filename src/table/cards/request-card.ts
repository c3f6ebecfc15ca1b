import { isPrivate } from "../../foundry/chat.ts";
import type { Data, Schema } from "../../foundry/data.ts";
import { actorAt } from "../../foundry/documents.ts";
import { flag, group, list, text } from "../models/schema.ts";
import { sum } from "../numbers.ts";
import { mayKnowOf, type Party, partySchema } from "../parties.ts";
import { modifiersOf, type Order, type Terms, termsSchema } from "../roll/order.ts";
import { nameOf } from "../roll/traits.ts";
import type { Ruleset } from "../ruleset.ts";
import { isCharacter, rulesetNamed } from "../rulesets.ts";
import { counted, t } from "../text.ts";
import { type Action, Card, type Face, notice } from "./card.ts";
import { answersTo, checkUnanswered, openRow, type RollCard, withheld } from "./roll-card.ts";
import { describeCorrection, describeDifficulty, partOf, type View } from "./view.ts";

/** Someone who is asked, and the id of the trait if they had it then. */
export interface Asked extends Party {
  traitId: string;
}

interface Row extends Party {
  answered: boolean;
  view?: View;
}

/** The GM's call for a roll. The answers are the players' own messages. */
export class RequestCard extends Card {
  declare game: string;
  declare trait: string;
  declare basis: string[];
  declare terms: Terms;
  declare secret: boolean;
  declare messageMode: string;
  declare kind: string;
  declare parties: Asked[];

  static override defineSchema(): Schema {
    return {
      game: text(),
      trait: text(),
      basis: list(text()),
      terms: group(termsSchema()),
      secret: flag(),
      messageMode: text(),
      kind: text(),
      parties: list(group({ ...partySchema(), traitId: text() })),
    };
  }

  protected override findRuleset(): Ruleset | undefined {
    return rulesetNamed(this.game);
  }

  get cast(): Party[] {
    return this.parties;
  }

  /** The GM may have corrected the request while the answer's dialog was open. */
  override admit(answer: Order): Order {
    checkUnanswered(this, answer.actor);
    const { terms } = this;
    const asked = terms.correction?.modifier ? [{ label: "", value: sum(modifiersOf(terms)) }] : terms.modifiers;
    const modifiers = [...asked.filter(({ value }) => value), ...answer.modifiers];
    return { ...answer, modifiers, difficulty: terms.difficulty };
  }

  protected override face(): Face {
    if (this.parent.author?.isGM === false) return notice("FF.Card.Forged");
    const { ruleset, terms } = this;
    const secret = this.secret && !game.user.isGM;
    const answers = answersTo(this);
    const rows = this.parties.filter(mayKnowOf).map((party) => rowFor(party, answers.get(party.uuid)));

    const tags = [t(`FF.Request.Mode.${isPrivate(this.messageMode) ? this.messageMode : "public"}`)];
    if (terms.difficulty !== null && !secret) tags.unshift(describeDifficulty(ruleset, terms.difficulty));
    if (this.kind) tags.unshift(t(`FF.Kind.${this.kind}`));
    if (this.secret) tags.push(t("FF.Card.HiddenDifficulty"));

    const context: Data = {
      game: ruleset.id,
      title: nameOf(ruleset, this.trait),
      tags,
      parts: modifiersOf(terms).map(partOf),
      corrections: describeCorrection(ruleset, terms, secret),
      tally: tally(rows),
      rows,
      canCorrect: game.user.isGM,
      canRollNpcs: game.user.isGM && this.#waitingNpcs(answers).length > 0,
    };
    return { template: "table/request-card", context };
  }

  protected override actions(): Record<string, Action> {
    const answer = async (parties: Asked[], dialog?: Order["dialog"]): Promise<void> =>
      (await import("./answer.ts")).answerRequest(this, parties, dialog);
    return {
      answer: ({ dataset }, { shiftKey }) =>
        answer(
          this.parties.filter(({ uuid }) => uuid === dataset.actor),
          shiftKey || "auto",
        ),
      rollNpcs: () => answer(this.#waitingNpcs(answersTo(this))),
      correct: async () => (await import("../dialogs/correct.ts")).correctRequest(this),
    };
  }

  #waitingNpcs(answers: Map<string, RollCard>): Asked[] {
    return this.parties.filter(({ uuid }) => {
      const actor = actorAt(uuid);
      return actor && !isCharacter(actor) && !answers.has(uuid);
    });
  }
}

function rowFor(party: Party, answer: RollCard | undefined): Row {
  if (!answer) return { ...party, ...openRow(party), answered: false };
  const status = withheld(answer);
  return { ...party, answered: true, ...(status ? { status } : { view: answer.view() }) };
}

/** Counts only the verdicts that this viewer can see. */
function tally(rows: Row[]): string[] {
  const count = (matches: (row: Row) => boolean): number => rows.filter(matches).length;
  const answered = t("FF.Request.Tally", { answered: count((row) => row.answered), asked: rows.length });
  const successes = count(({ view }) => view?.success === true);
  const failures = count(({ view }) => view?.success === false);
  if (!successes && !failures) return [answered];
  return [answered, counted("FF.Request.Passed", successes), counted("FF.Request.Failed", failures)];
}
