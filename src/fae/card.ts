import type { Data, Schema } from "../foundry/data.ts";
import { actorAt, idOf } from "../foundry/documents.ts";
import { improvementGain, tenth } from "../rules/fae/index.ts";
import type { Action, Face } from "../table/cards/card.ts";
import { RollCard, rollCardSchema } from "../table/cards/roll-card.ts";
import { readWhole } from "../table/numbers.ts";
import { actorOf } from "../table/parties.ts";
import { enqueue } from "../table/queue.ts";
import { Refusal } from "../table/refusal.ts";
import { t } from "../table/text.ts";
import { placeOf, writeGain } from "./gains.ts";
import { amountOf, type Gain } from "./ledger.ts";
import { type Prospect, prospects } from "./outcome.ts";
import { type FaeRecord, recordSchema } from "./record.ts";
import { builtinName } from "./traits.ts";

/** An improvement die on a card, and how it stands with the sheet. */
interface Improvement extends Prospect {
  die: number;
  entry: string;
  gain?: Gain;
  /** What the die gives, or nothing where the GM enters it. */
  amount?: number;
  state: "Applied" | "Undone" | "Unearned" | "NoGain" | "Gone" | "Offered" | "Manual";
}

function stateOf({ earned, gain, amount }: Omit<Improvement, "state">, isGone: boolean): Improvement["state"] {
  if (amountOf(gain)) return "Applied";
  if (gain?.undone) return "Undone";
  if (!earned) return "Unearned";
  if (amount === 0) return "NoGain";
  if (isGone) return "Gone";
  return amount ? "Offered" : "Manual";
}

/** Whether a gain on the sheet would tell a player about a roll that they may not see. */
function wouldLeak({ whisper, blind, author }: ChatMessage, actor: Actor): boolean {
  const sees = (user: User): boolean => !whisper.length || whisper.includes(idOf(user)) || (user === author && !blind);
  return game.users.some((user) => !user.isGM && actor.testUserPermission(user, "OBSERVER") && !sees(user));
}

/** A Fae Domains test, with the improvements that it earned. */
export class FaeCard extends RollCard {
  declare record: FaeRecord;

  static override defineSchema(): Schema {
    return rollCardSchema(recordSchema());
  }

  override async afterRoll(): Promise<void> {
    await super.afterRoll();
    const offered = this.#improvements().filter(({ state }) => state === "Offered");
    if (!offered.length || wouldLeak(this.parent, actorOf(this.party))) return;
    for (const { slot } of offered) await this.#apply(slot);
  }

  /** Revokes even a gain that has not arrived yet, so that one on its way cannot outlast the correction. */
  override async afterCorrection(reversals: (() => Promise<void>)[]): Promise<void> {
    const actor = actorAt(this.party.uuid);
    for (const { earned, target, entry, amount, gain } of this.#improvements()) {
      if (earned || amount === 0 || gain?.revoked || !actor || !placeOf(actor, target, entry)) continue;
      const mark = (revoked: boolean): Promise<void> =>
        enqueue(actor, () => writeGain(actor, target, entry, { revoked }));
      await mark(true);
      reversals.push(() => mark(false));
    }
  }

  protected override face(): Face {
    const { template, context } = super.face();
    const improvements = this.#improvements().map((improvement) => this.#row(improvement));
    return { template, context: { ...context, improvements, extra: improvements.length ? "ff/fae/card" : undefined } };
  }

  protected override actions(): Record<string, Action> {
    return {
      ...super.actions(),
      apply: (button) => this.#apply(button.dataset.slot, button.parentElement?.querySelector("input")?.value),
      undo: ({ dataset }) =>
        this.#write(dataset.slot, ({ state }) => (state === "Applied" ? { undone: true } : undefined)),
    };
  }

  #improvements(): Improvement[] {
    const { record } = this;
    const actor = actorAt(this.party.uuid);
    return prospects(record).flatMap((prospect) => {
      const { slot, target, rating } = prospect;
      const die = record.dice[slot];
      if (!die) return [];
      const entry = `${idOf(this.parent)}-${slot}`;
      const place = actor && placeOf(actor, target, entry);
      const amount = record.gainRule === "manual" ? undefined : improvementGain(rating, die, record.gainRule);
      const improvement = { ...prospect, die, entry, amount, gain: place?.ledger.gains[entry] };
      const isGone = !actor || (!place && typeof target !== "string" && target.id !== "");
      return [{ ...improvement, state: stateOf(improvement, isGone) }];
    });
  }

  #row({ slot, target, rating, die, gain, amount, state }: Improvement): Data {
    const name = typeof target === "string" ? builtinName(target) : target.name;
    const isOwner = actorAt(this.party.uuid)?.isOwner ?? false;
    const to = rating + (gain?.amount ?? amount ?? 0);
    return {
      slot,
      state,
      dice: [{ value: die, faces: 10, role: "extra" }],
      needs: t("FF.Gain.Needs", { name, beat: tenth(rating) }),
      change:
        to !== rating && state !== "Unearned" && state !== "Manual"
          ? t("FF.Gain.Change", { name, from: rating, to })
          : undefined,
      status: t(`FF.Gain.State.${state}`),
      canApply: isOwner && state === "Offered",
      canEnter: game.user.isGM && state === "Manual",
      canUndo: isOwner && state === "Applied" && (game.user.isGM || this.parent.isAuthor),
    };
  }

  #apply(slot: string | undefined, typed = ""): Promise<void> {
    return this.#write(slot, ({ state, amount, gain }) => {
      if (state !== "Offered" && state !== "Manual") return undefined;
      const applied = {
        amount: amount ?? readWhole(typed, t("FF.Gain.Amount"), { min: 1 }),
        at: this.parent.timestamp,
      };
      return gain?.revoked ? { ...applied, revoked: false } : applied;
    });
  }

  /** Decides on a write only when its turn comes, by which time an earlier click may have made it needless. */
  async #write(slot: string | undefined, changeFor: (improvement: Improvement) => Gain | undefined): Promise<void> {
    const actor = actorOf(this.party);
    await enqueue(actor, async () => {
      const improvement = this.current.#improvements().find((candidate) => candidate.slot === slot);
      if (!improvement || !this.isGenuine) return;
      if (improvement.state === "Gone") throw new Refusal("FF.Gain.State.Gone");
      const change = changeFor(improvement);
      if (change) await writeGain(actor, improvement.target, improvement.entry, change);
    });
  }
}
