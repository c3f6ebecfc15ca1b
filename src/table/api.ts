import { currentMode } from "../foundry/chat.ts";
import { actorAt, isActor } from "../foundry/documents.ts";
import { postRequest } from "./cards/request.ts";
import { readOptional } from "./numbers.ts";
import { distinct, partyOf } from "./parties.ts";
import { pendingWrites } from "./queue.ts";
import { attempt, Refusal } from "./refusal.ts";
import { type Modifier, newOrder, type Trait, type Wording } from "./roll/order.ts";
import { roll as rollOrder } from "./roll/pipeline.ts";
import { traitFor, traitWithId } from "./roll/find.ts";
import type { Ruleset } from "./ruleset.ts";
import { rulesetOf } from "./rulesets.ts";
import { t } from "./text.ts";

interface Options {
  modifier?: number | string | Modifier[];
  difficulty?: number | string | null;
  kind?: string;
  messageMode?: string;
}

function actorIn(given: unknown): { actor: Actor; ruleset: Ruleset } {
  const actor = typeof given === "string" ? actorAt(given) : given;
  const ruleset = isActor(actor) ? rulesetOf(actor) : undefined;
  if (!isActor(actor) || !ruleset) throw new Refusal("FF.Refusal.NoActor");
  return { actor, ruleset };
}

function wordingOf(
  ruleset: Ruleset,
  { modifier, difficulty, kind, messageMode }: Options,
): Omit<Wording, "messageMode"> {
  const given = Array.isArray(modifier) ? modifier : [{ label: "", value: modifier ?? 0 }];
  const modifiers = given.map(({ label, value }) => ({
    label,
    value: readOptional(String(value), label || t("FF.Roll.Modifier")),
  }));
  return {
    modifiers: modifiers.filter(({ value }) => value !== 0),
    difficulty: String(difficulty ?? "").trim() ? (ruleset.difficulty?.read(difficulty) ?? null) : null,
    secret: false,
    ...(messageMode && { messageMode }),
    choices: { kind: ruleset.kinds && kind?.toLowerCase() },
  };
}

/** Rolls one of an actor's traits. Gives the card, or nothing if the roll was cancelled or refused. */
export function roll(
  actorOrUuid: Actor | string,
  wanted: string | Pick<Trait, "id" | "name"> | undefined,
  options: Options & { quick?: boolean; dialog?: boolean | "auto" } = {},
): Promise<ChatMessage | undefined> {
  return attempt(async () => {
    const { actor, ruleset } = actorIn(actorOrUuid);
    if (!wanted) throw new Refusal("FF.Refusal.ChooseTrait");
    await pendingWrites(actor);
    const trait = typeof wanted === "string" ? traitFor(ruleset, actor, wanted) : traitWithId(ruleset, actor, wanted);
    const wording = wordingOf(ruleset, options);
    const choices = options.quick ? { ...wording.choices, quick: "on" } : wording.choices;
    return rollOrder(newOrder({ ...wording, choices, ruleset, actor, trait, dialog: options.dialog ?? false }));
  });
}

/** Asks actors of one game for a roll. Gives the request's card. */
export function request(
  actors: Actor | string | (Actor | string)[],
  name: string,
  options: Options & { hidden?: boolean } = {},
): Promise<ChatMessage | undefined> {
  return attempt(() => {
    const asked = [actors].flat().map(actorIn);
    const ruleset = asked[0]?.ruleset;
    if (!ruleset) throw new Refusal("FF.Refusal.NobodyAsked");
    const parties = distinct(asked.map(({ actor }) => partyOf(actor)));
    return postRequest({
      messageMode: currentMode(),
      ...wordingOf(ruleset, options),
      secret: options.hidden ?? false,
      ruleset,
      parties,
      name,
    });
  });
}
