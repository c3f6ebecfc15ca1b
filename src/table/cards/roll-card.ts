import type { Data, Schema } from "../../foundry/data.ts";
import { actorAt, idOf, remove } from "../../foundry/documents.ts";
import { flag, group, list, text } from "../models/schema.ts";
import { actorOf, mayKnowOf, owns, type Party, partySchema, speaksFor } from "../parties.ts";
import { claim } from "../queue.ts";
import { Refusal } from "../refusal.ts";
import { isRolling } from "../roll/dice-so-nice.ts";
import type { Order, Setup, Terms } from "../roll/order.ts";
import { t } from "../text.ts";
import { type Action, Card, cardOf, type Face, notice } from "./card.ts";
import { type Contest, contestBetween } from "./contest.ts";
import { repliesTo } from "./threads.ts";
import { describeCorrection, summarise, type View } from "./view.ts";

export function rollCardOf(message: ChatMessage | undefined): RollCard | undefined {
  const card = cardOf(message);
  return card instanceof RollCard ? card : undefined;
}

function rollsAnswering(first: Card): RollCard[] {
  return repliesTo(idOf(first.parent)).flatMap((reply) => rollCardOf(reply) ?? []);
}

function countsFor(first: Card, answer: RollCard): boolean {
  return answer.ruleset === first.ruleset && answer.counts;
}

/** The answer that counts for an actor: the earliest that one of its owners posted. */
function answerOf({ uuid }: { uuid: string }, first: Card): RollCard | undefined {
  return rollsAnswering(first).find((card) => card.party.uuid === uuid && countsFor(first, card));
}

/** The same for every actor, by UUID. */
export function answersTo(first: Card): Map<string, RollCard> {
  const answers = new Map<string, RollCard>();
  for (const card of rollsAnswering(first)) {
    if (!answers.has(card.party.uuid) && countsFor(first, card)) answers.set(card.party.uuid, card);
  }
  return answers;
}

export function checkUnanswered(first: Card, actor: Actor | null): void {
  if (actor && answerOf(actor, first)) throw new Refusal("FF.Refusal.Answered", { name: actor.name });
}

/** Why a viewer is shown no result for an answer, if that is so. */
export function withheld({ parent }: RollCard): string | undefined {
  if (!parent.isContentVisible) return t("FF.Card.Answered");
  return isRolling(parent) ? t("FF.Card.Rolling") : undefined;
}

export function rollCardSchema(record: Schema): Schema {
  return {
    party: group(partySchema()),
    record: group(record),
    secret: flag(),
    replyTo: text(),
    rivals: list(group(partySchema())),
    rivalTrait: text(),
  };
}

/** One actor's roll. */
export class RollCard extends Card {
  declare party: Party;
  declare record: Setup;
  declare secret: boolean;
  declare replyTo: string;
  declare rivals: Party[];
  declare rivalTrait: string;

  get terms(): Terms {
    const { modifiers, difficulty, correction } = this.record;
    return { modifiers, difficulty, correction };
  }

  get keepsSecret(): boolean {
    return this.secret && !game.user.isGM;
  }

  get cast(): Party[] {
    return [this.party, ...this.rivals];
  }

  get isGenuine(): boolean {
    return speaksFor(this.parent, this.party);
  }

  /** Whether other cards may rely on it: a forged or unreadable one must not spoil them. */
  get counts(): boolean {
    try {
      return this.isGenuine && Boolean(this.view());
    } catch {
      return false;
    }
  }

  view(): View {
    return this.ruleset.view(this.record, this.keepsSecret);
  }

  override admit(answer: Order): Order {
    if (this.party.uuid) actorOf(this.party);
    checkUnanswered(this, answer.actor);
    return answer;
  }

  /** Two users can answer for one actor at the same moment. The later withdraws, before it can earn anything. */
  override async afterRoll(): Promise<void> {
    const first = cardOf(game.messages.get(this.replyTo));
    const counted = first && answerOf(this.party, first);
    if (!counted || counted.parent === this.parent) return;
    await remove("ChatMessage", [this.parent]);
    throw new Refusal("FF.Refusal.Answered", { name: this.party.name });
  }

  /** The changes that put this card on corrected terms. */
  async revised(terms: Terms): Promise<Data> {
    const { ruleset, parent, party, secret } = this;
    const roller = await ruleset.roller();
    const { record, rolls } = await roller.revise({ record: { ...this.record, ...terms }, rolls: [...parent.rolls] });
    const content = summarise(party.name, ruleset.view(record, secret));
    return { "system.record": record, content, rolls: rolls.map((roll) => JSON.stringify(roll)) };
  }

  /** Runs on the GM's client once a correction is saved, and lists how to reverse each write that it makes. */
  afterCorrection(_reversals: (() => Promise<void>)[]): Promise<void> {
    return Promise.resolve();
  }

  protected override face(): Face {
    if (!this.isGenuine) return notice("FF.Card.Forged");
    const { ruleset, record, party } = this;
    const context = { game: ruleset.id, name: party.name, view: this.view() };
    const corrections = describeCorrection(ruleset, record, this.keepsSecret);
    const resistance = ruleset.resistance?.(record);
    // What has failed needs no resisting.
    const isOpen = !resistance || context.view.success !== false;
    const rows = this.#rows(isOpen);
    // Someone who was challenged has a button in their own row.
    const canOppose = isOpen && !resistance?.selfOnly && !rows.some(({ canAnswer }) => canAnswer);
    const opposeLabel = t(resistance ? "FF.Contest.Resist" : "FF.Contest.Oppose");
    const controls = { canOppose, opposeLabel, canCorrect: game.user.isGM };
    return {
      template: "table/roll-card",
      context: { ...context, ...controls, ...this.#reply(), corrections, rows },
    };
  }

  /** Someone who was challenged in private can still answer. */
  protected override back(): Face {
    const answers = answersTo(this);
    const waiting = this.rivals.filter((rival) => this.isGenuine && owns(rival) && !answers.has(rival.uuid));
    return notice("FF.Card.Private", { waiting });
  }

  protected override actions(): Record<string, Action> {
    return {
      oppose: async ({ dataset }) => {
        const { oppose } = await import("../dialogs/oppose.ts");
        await claim(
          [dataset.actor],
          (uuid) => `${idOf(this.parent)}.${uuid ?? ""}`,
          ([uuid]) => oppose(this, uuid),
        );
      },
      correct: async () => (await import("../dialogs/correct.ts")).correctRoll(this),
    };
  }

  /** How this roll stands with the one that it answers. */
  #reply(): { contest?: Contest; replyNote?: string } {
    if (!this.replyTo) return {};
    const first = cardOf(game.messages.get(this.replyTo));
    if (!first) return { replyNote: t("FF.Card.FirstGone") };
    if (answerOf(this.party, first) !== this) return { replyNote: t("FF.Card.NotCounted") };
    if (!(first instanceof RollCard) || !first.counts) return {};
    if (!first.parent.isContentVisible) return { replyNote: t("FF.Contest.AgainstPrivate") };
    return { contest: contestBetween(first, this) };
  }

  /** Each who was challenged or has answered. A private answer that nobody asked for stays out of sight. */
  #rows(isOpen: boolean): Data[] {
    const answers = answersTo(this);
    const invited = new Set(this.rivals.map(({ uuid }) => uuid));
    const uninvited = [...answers.values()].filter(
      ({ party, parent }) => !invited.has(party.uuid) && parent.isContentVisible,
    );
    const rivals = this.rivals.filter((rival) => mayKnowOf(rival) && (isOpen || answers.has(rival.uuid)));
    return [...rivals, ...uninvited.map(({ party }) => party)].map((party) => {
      const answer = answers.get(party.uuid);
      if (!answer) return { ...party, ...openRow(party) };
      const status = withheld(answer);
      return status ? { ...party, status } : { ...party, contest: contestBetween(this, answer) };
    });
  }
}

/** A row with no answer yet: a button for the actor's owners. */
export function openRow(party: Party): { canAnswer: boolean; status: string } {
  return { canAnswer: owns(party), status: t(actorAt(party.uuid) ? "FF.Card.Waiting" : "FF.Card.Gone") };
}
