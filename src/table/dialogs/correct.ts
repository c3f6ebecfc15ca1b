import type { Data } from "../../foundry/data.ts";
import { idOf, updateAll } from "../../foundry/documents.ts";
import type { Card } from "../cards/card.ts";
import type { RequestCard } from "../cards/request-card.ts";
import { checkIsGM } from "../cards/request.ts";
import { answersTo, type RollCard } from "../cards/roll-card.ts";
import { readOptional, sum } from "../numbers.ts";
import { Refusal } from "../refusal.ts";
import { modifiersOf, type Terms } from "../roll/order.ts";
import { t } from "../text.ts";
import { ask } from "./ask.ts";
import { difficultyFields, modifierField, readDifficulty } from "./terms.ts";

interface Change {
  by: number;
  /** Absent where the Difficulty stays as it is. */
  difficulty?: number | null;
}

function corrected({ modifiers, difficulty: before, correction }: Terms, change: Change): Terms {
  const modifier = (correction?.modifier ?? 0) + change.by;
  const firstDifficulty = correction ? correction.firstDifficulty : before;
  const difficulty = change.difficulty === undefined ? before : change.difficulty;
  const isUnchanged = !modifier && difficulty === firstDifficulty;
  return { modifiers, difficulty, correction: isUnchanged ? null : { modifier, firstDifficulty } };
}

async function revise(
  cards: RollCard[],
  termsFor: (card: RollCard, index: number) => Terms,
): Promise<[ChatMessage, Data][]> {
  const changes: [ChatMessage, Data][] = [];
  for (const [index, card] of cards.entries()) changes.push([card.parent, await card.revised(termsFor(card, index))]);
  return changes;
}

/** Corrects rolls, and their request, in one write. If what follows from it cannot be saved, it is reversed. */
async function apply(cards: RollCard[], change: Change, request?: RequestCard): Promise<void> {
  const before = structuredClone(cards.map(({ terms }) => terms));
  const requestBefore = structuredClone(request?.terms);
  const onRequest = (terms?: Terms): [ChatMessage, Data][] =>
    request && terms ? [[request.parent, { "system.terms": terms }]] : [];

  const changes = await revise(cards, ({ terms }) => corrected(terms, change));
  await updateAll("ChatMessage", [...changes, ...onRequest(request && corrected(request.terms, change))]);
  const reversals: (() => Promise<void>)[] = [];
  try {
    for (const card of cards) await card.current.afterCorrection(reversals);
  } catch (error) {
    const reversal = await revise(
      cards.map(({ current }) => current),
      (card, index) => before[index] ?? card.terms,
    );
    await updateAll("ChatMessage", [...reversal, ...onRequest(requestBefore)]);
    for (const reverse of reversals) await reverse();
    throw error;
  }
}

async function askForChange<C extends Card & { terms: Terms }>(
  card: C,
  needsDifficulty: boolean,
  save: (card: C, change: Change) => Promise<void>,
): Promise<void> {
  checkIsGM();
  const { ruleset } = card;
  await ask({
    title: t("FF.Correct.Title"),
    button: t("FF.Correct.Button"),
    game: ruleset.id,
    view: () => ({
      text: [t("FF.Correct.Hint")],
      fields: [modifierField(sum(modifiersOf(card.terms))), ...difficultyFields(ruleset, card.terms.difficulty)],
    }),
    submit(values) {
      if (!game.messages.has(idOf(card.parent))) throw new Refusal("FF.Refusal.MessageGone");
      const { current } = card;
      const modifier = sum(modifiersOf(current.terms));
      const by = values.modifier === undefined ? 0 : readOptional(values.modifier, t("FF.Roll.Modifier")) - modifier;
      const difficulty = readDifficulty(ruleset, values.difficulty, current.terms.difficulty);
      if (difficulty === null && needsDifficulty)
        throw new Refusal("FF.Refusal.Blank", { field: t("FF.Roll.Difficulty") });
      return save(current, difficulty === current.terms.difficulty ? { by } : { by, difficulty });
    },
  });
}

export function correctRoll(card: RollCard): Promise<void> {
  const needsDifficulty = card.secret || card.ruleset.resistance?.(card.record) !== undefined;
  return askForChange(card, needsDifficulty, (current, change) => apply([current], change));
}

export function correctRequest(card: RequestCard): Promise<void> {
  return askForChange(card, card.secret, (current, change) => apply([...answersTo(current).values()], change, current));
}
