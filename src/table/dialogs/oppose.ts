import { currentMode } from "../../foundry/chat.ts";
import { actorAt } from "../../foundry/documents.ts";
import { answersTo, type RollCard, rollCardOf } from "../cards/roll-card.ts";
import { type Field, toldApart, type Values } from "../fields.ts";
import { ownedParties } from "../owned.ts";
import { actorOf, distinct, modeFor, owns, type Party, partyOf } from "../parties.ts";
import { orRefusal, Refusal } from "../refusal.ts";
import { newOrder, NO_TRAIT, type Order, type Trait } from "../roll/order.ts";
import { roll } from "../roll/pipeline.ts";
import { traitFor } from "../roll/find.ts";
import { referenceTo, traitsOf, withoutTools } from "../roll/traits.ts";
import { t } from "../text.ts";

/** Who can still answer a roll for this user: those challenged first. */
function candidates(first: RollCard): Party[] {
  const answers = answersTo(first);
  const isOpen = !first.ruleset.resistance?.(first.record)?.selfOnly;
  const others = isOpen ? ownedParties(first.ruleset).filter(({ uuid }) => uuid !== first.party.uuid) : [];
  return distinct([...first.rivals.filter(owns), ...others]).filter(({ uuid }) => !answers.has(uuid));
}

function askedTrait({ ruleset, record, rivalTrait }: RollCard): string {
  return ruleset.resistance?.(record)?.trait ?? rivalTrait;
}

/**
 * The trait that a roll asks to be answered with, else the one that this user last answered it with, else its own.
 * A private roll does not give its own away.
 */
function expectedTrait(first: RollCard, actor: Actor): Trait {
  const { ruleset, record, parent } = first;
  const resistance = ruleset.resistance?.(record);
  const named = askedTrait(first);
  const earlier = [...answersTo(first).values()].findLast((answer) => answer.parent.isAuthor);
  const like = earlier?.record.trait ?? (parent.isContentVisible && !resistance ? record.trait : undefined);
  const trait = orRefusal(() =>
    named ? traitFor(ruleset, actor, named, []) : like && traitFor(ruleset, actor, referenceTo(like), like.basis),
  );
  return trait instanceof Refusal || !trait ? NO_TRAIT : trait;
}

/** The actor and trait that the dialog's two selects name. If either has been deleted, nothing stands in for it. */
export function opposerOf(order: Order, values: Values): Partial<Order> {
  const first = rollCardOf(order.replyTo);
  const actor = values.actor ? actorAt(values.actor) : order.actor;
  if (!first || !actor) throw new Refusal("FF.Refusal.NoActor");
  const chosen = values[traitField(actor)];
  const usual = actor === order.actor ? order.trait : expectedTrait(first, actor);
  const trait = chosen ? (traitsOf(order.ruleset, actor.items).find(({ id }) => id === chosen) ?? NO_TRAIT) : usual;
  const party = candidates(first).find(({ uuid }) => uuid === actor.uuid);
  return { actor, trait, messageMode: modeFor(actor, order.messageMode, party) };
}

/** Each actor has a select of its own, so that a choice made for one is not carried to the next. */
function traitField(actor: Actor): string {
  return `trait-${actor.uuid.replaceAll(".", "-")}`;
}

export function opposerFields(base: Order, { ruleset, actor, trait }: Order): Field[] {
  const first = rollCardOf(base.replyTo);
  if (!first || !actor) return [];
  const actors = candidates(first).map(({ uuid, name }) => ({ value: uuid, label: name }));
  const traits = withoutTools(traitsOf(ruleset, actor.items)).map(({ id, name }) => ({ value: id, label: name }));
  const expected = expectedTrait(first, actor);
  const fallback = expected.name ? t("FF.Roll.UntrainedIn", { name: expected.name }) : t("FF.Choose");
  if (!expected.id) traits.unshift({ value: "", label: fallback });
  const name = askedTrait(first);
  const hint = name && !expected.name ? t("FF.Contest.Lacks", { name, actor: partyOf(actor).name }) : undefined;
  return [
    { name: "actor", label: t("FF.Contest.Who"), type: "select", value: actor.uuid, choices: toldApart(actors) },
    {
      name: traitField(actor),
      label: t("FF.Roll.Trait"),
      hint,
      type: "select",
      value: trait.id,
      choices: toldApart(traits),
    },
  ];
}

/** Answers a roll, for the challenged actor whose button was clicked or for any of the user's own. */
export async function oppose(first: RollCard, uuid?: string): Promise<void> {
  const { ruleset, record, parent, rivals } = first;
  const party = uuid ? rivals.find((rival) => rival.uuid === uuid) : candidates(first)[0];
  if (!party) throw new Refusal("FF.Refusal.NoOpposer");
  const actor = actorOf(party);
  await roll(
    first.admit(
      newOrder({
        ruleset,
        actor,
        trait: expectedTrait(first, actor),
        difficulty: ruleset.resistance?.(record)?.difficulty ?? null,
        messageMode: currentMode(),
        replyTo: parent,
        isContest: true,
        dialog: true,
      }),
    ),
  );
}
