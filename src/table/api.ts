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

type Plain = string | number | null | undefined;
type GivenModifier = Plain | { label?: Plain; value?: Plain };

interface Options {
  modifier?: GivenModifier | GivenModifier[];
  difficulty?: Plain;
  kind?: Plain;
  messageMode?: string;
  hidden?: unknown;
}

const OPTIONS = ["modifier", "difficulty", "kind", "quick", "messageMode", "hidden", "dialog"];

const textIn = (given: Plain): string => String(given ?? "").trim();

/** A misspelt option must not be passed over: it may be the one that keeps a roll secret. */
function checkOptions(given: unknown): void {
  if (typeof given !== "object" || !given || Object.keys(given).some((key) => !OPTIONS.includes(key))) {
    throw new Refusal("FF.Refusal.NotOptions", { options: OPTIONS.join(", ") });
  }
}

function actorIn(given: unknown): { actor: Actor; ruleset: Ruleset } {
  const actor = typeof given === "string" && given.includes(".") ? actorAt(given) : given;
  if (!isActor(actor)) throw new Refusal(actor ? "FF.Refusal.NotAnActor" : "FF.Refusal.NoActor");
  const ruleset = rulesetOf(actor);
  if (!ruleset) throw new Refusal("FF.Refusal.NoActor");
  return { actor, ruleset };
}

function modifierIn(given: GivenModifier): Modifier {
  const { label, value } = typeof given === "object" && given !== null ? given : { label: "", value: given ?? 0 };
  return { label: textIn(label), value: readOptional(String(value), textIn(label) || t("FF.Roll.Modifier")) };
}

function wordingOf(ruleset: Ruleset, options: Options): Omit<Wording, "messageMode"> {
  checkOptions(options);
  const { modifier, difficulty, kind, messageMode, hidden } = options;
  const modifiers = [modifier].flat().map(modifierIn);
  return {
    modifiers: modifiers.filter(({ value }) => value !== 0),
    difficulty: textIn(difficulty) ? (ruleset.difficulty?.read(difficulty) ?? null) : null,
    secret: Boolean(hidden),
    ...(messageMode && { messageMode }),
    choices: ruleset.kinds && kind ? { kind: textIn(kind).toLowerCase() } : {},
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
    if (typeof wanted !== "string" && !wanted.id) throw new Refusal("FF.Refusal.NotATrait");
    const wording = wordingOf(ruleset, options);
    if (wording.secret) throw new Refusal("FF.Refusal.OnlyRequestsHide");
    await pendingWrites(actor);
    const trait = typeof wanted === "string" ? traitFor(ruleset, actor, wanted) : traitWithId(ruleset, actor, wanted);
    const choices = options.quick ? { ...wording.choices, quick: "on" } : wording.choices;
    return rollOrder(newOrder({ ...wording, choices, ruleset, actor, trait, dialog: options.dialog ?? false }));
  });
}

/** Asks actors of one game for a roll. Gives the request's card. */
export function request(
  actors: Actor | string | (Actor | string)[],
  name: unknown,
  options: Options = {},
): Promise<ChatMessage | undefined> {
  return attempt(() => {
    const asked = [actors].flat().map(actorIn);
    const ruleset = asked[0]?.ruleset;
    if (!ruleset) throw new Refusal("FF.Refusal.NobodyAsked");
    if (typeof name !== "string") throw new Refusal("FF.Refusal.NotATrait");
    const parties = distinct(asked.map(({ actor }) => partyOf(actor)));
    return postRequest({
      messageMode: currentMode(),
      ...wordingOf(ruleset, options),
      ruleset,
      parties,
      name,
    });
  });
}
