import type { Data } from "../../foundry/data.ts";
import { updateAll } from "../../foundry/documents.ts";
import { Refusal } from "../refusal.ts";
import { diceLanded } from "../roll/dice-so-nice.ts";
import { newOrder, type Order } from "../roll/order.ts";
import { announce, evaluateAll, type Outcome, postWith, rollMessage } from "../roll/pipeline.ts";
import { traitFor } from "../roll/find.ts";
import type { Ruleset } from "../ruleset.ts";
import { rulesetOf, wrongGame } from "../rulesets.ts";
import { asContent, t } from "../text.ts";
import { notes } from "./turns.ts";

type Entry = [Combatant, Outcome];

const isHidden = ({ hidden, token }: Combatant): boolean => hidden || Boolean(token?.hidden);

/** The tracker shows every number that is not hidden, so no other mode could keep its promise. */
const cardMode = (combatant: Combatant): string => (isHidden(combatant) ? "gm" : "public");

function orderFor(ruleset: Ruleset, combatant: Combatant): Order {
  const { actor, name = "" } = combatant;
  if (!actor) throw new Refusal("FF.Refusal.ActorGone", { name });
  if (rulesetOf(actor) !== ruleset) throw wrongGame(actor, ruleset);
  const trait = traitFor(ruleset, actor, ruleset.initiative.trait(), []);
  return newOrder({ ruleset, actor, trait, messageMode: cardMode(combatant) });
}

function cardFor(ruleset: Ruleset, round: number, mode: string, rolled: Entry[]): Data {
  const entries = rolled.flatMap(([combatant, { order, record }]) =>
    order.actor
      ? [{ party: { uuid: order.actor.uuid, name: combatant.name, hidden: isHidden(combatant) }, record }]
      : [],
  );
  const results = entries.map(
    ({ party, record }) => `${party.name ?? ""} ${String(ruleset.initiative.standing(record).value)}`,
  );
  return rollMessage(
    rolled.flatMap(([, { rolls }]) => rolls),
    mode,
    {
      type: `${ruleset.id}Initiative`,
      speaker: { alias: game.user.name },
      content: asContent(t("FF.Combat.Summary", { round, results: results.join(", ") })),
      system: { round, entries },
    },
  );
}

/**
 * Rolls for these combatants, on one card for those in view and another for the hidden.
 * The turn goes to the place `combatTurn` if that is given, and otherwise stays with whoever has it.
 */
export async function rollInitiative(
  ruleset: Ruleset,
  round: number,
  combatants: Combatant[],
  combatTurn?: number,
): Promise<void> {
  const rolled = [...(await evaluateAll(combatants, (combatant) => orderFor(ruleset, combatant)))];
  const groups = ["public", "gm"]
    .map((mode) => ({ mode, entries: rolled.filter(([combatant]) => cardMode(combatant) === mode) }))
    .filter(({ entries }) => entries.length);

  const standings = rolled.map(([combatant, { record }]): [Combatant, Data] => {
    const { value, tiebreak, sitsOut } = ruleset.initiative.standing(record);
    // The tracker would show the number of a token that was hidden after it joined.
    const hiding = isHidden(combatant) && game.user.isGM && !combatant.hasPlayerOwner ? { hidden: true } : {};
    return [
      combatant,
      { initiative: value, ...hiding, ...notes({ round, tiebreak, sitsOut: Number(sitsOut), actions: 0, passed: 0 }) },
    ];
  });
  const cards = groups.map(({ mode, entries }) => cardFor(ruleset, round, mode, entries));
  const messages = await postWith(cards, async (posted) => {
    await Promise.all(posted.map(diceLanded));
    // Someone may have left the combat while the dice rolled.
    await updateAll(
      "Combatant",
      standings.filter(([{ uuid }]) => fromUuidSync(uuid)),
      { combatTurn },
    );
  });

  for (const [index, message] of messages.entries()) {
    for (const [, outcome] of groups[index]?.entries ?? []) announce(message, outcome);
  }
}
