import { currentMode } from "../../foundry/chat.ts";
import type { Data } from "../../foundry/data.ts";
import { actorAt } from "../../foundry/documents.ts";
import { checkIsGM, postRequest, type Request, requestedTrait } from "../cards/request.ts";
import type { Field, Values } from "../fields.ts";
import { readOptional, sum } from "../numbers.ts";
import { distinct, type Party, partyOf, playerParties, playsBy, selectedParties } from "../parties.ts";
import { orRefusal, Refusal } from "../refusal.ts";
import type { Trait } from "../roll/order.ts";
import { referenceTo, traitsOf, withoutTools } from "../roll/traits.ts";
import type { Ruleset } from "../ruleset.ts";
import { isCharacter, isPlayed, rulesetNamed, rulesets, titleOf } from "../rulesets.ts";
import { t } from "../text.ts";
import { ask } from "./ask.ts";
import { difficultyFields, modeField, modifierField, readDifficulty } from "./terms.ts";

const boxOf = ({ uuid }: Party): string => `asked-${uuid.replaceAll(".", "-")}`;
const characters = (): Party[] => game.actors.filter(isCharacter).map((actor) => partyOf(actor));

class RequestForm {
  readonly #base: Partial<Request> & { ruleset: Ruleset };
  #offered: Party[];

  constructor(base: Partial<Request> & { ruleset: Ruleset }) {
    this.#base = base;
    this.#offered = distinct([...(base.parties ?? []), ...playerParties(), ...characters()]);
  }

  /** Ticks these parties, and no others. */
  tick(parties: Party[]): Values {
    this.#offered = distinct([...this.#offered, ...parties]);
    const ticked = new Set(parties.map(boxOf));
    return Object.fromEntries(this.#offered.map(boxOf).map((box) => [box, ticked.has(box) ? "on" : ""]));
  }

  #subject(values: Values): Request {
    const ruleset = rulesetNamed(values.game) ?? this.#base.ruleset;
    const parties = this.#offered.filter(playsBy(ruleset)).filter((party) => values[boxOf(party)]);
    const wording = { modifiers: [], difficulty: null, secret: false, choices: {}, messageMode: currentMode() };
    return { ...wording, ...this.#base, ruleset, parties, name: (values.trait ?? this.#base.name ?? "").trim() };
  }

  #traits({ ruleset, parties }: Request): Trait[] {
    const items = parties.flatMap(({ uuid }) => actorAt(uuid)?.items.contents ?? []);
    const traits = withoutTools(traitsOf(ruleset, [...game.items, ...items]));
    return [...new Map(traits.map((trait) => [trait.name, trait])).values()];
  }

  request(values: Values): Request {
    const request = this.#subject(values);
    const { ruleset } = request;
    const value =
      values.modifier === undefined ? sum(request.modifiers) : readOptional(values.modifier, t("FF.Roll.Modifier"));
    const branch = this.#traits(request).find((trait) => referenceTo(trait) === values.basis);
    return {
      ...request,
      modifiers: value ? [{ label: "", value }] : [],
      difficulty: ruleset.difficulty ? readDifficulty(ruleset, values.difficulty, request.difficulty) : null,
      secret: Boolean(ruleset.difficulty && (values.secret ?? request.secret)),
      messageMode: values.messageMode ?? request.messageMode,
      basis: branch && [referenceTo(branch), ...branch.basis],
    };
  }

  view(values: Values): Data {
    const request = this.#subject(values);
    const { ruleset, name } = request;
    const traits = this.#traits(request);
    const games = rulesets.filter(isPlayed).map((played) => ({ value: played.id, label: titleOf(played) }));
    const branches = traits
      .filter(({ role }) => role === "branch")
      .map((trait) => ({ value: referenceTo(trait), label: trait.name }));
    const needsBasis = name !== "" && !orRefusal(() => requestedTrait(request));

    const fields: (Field | false)[] = [
      games.length > 1 && {
        name: "game",
        label: t("FF.Request.Game"),
        type: "select",
        value: ruleset.id,
        choices: games,
      },
      {
        name: "trait",
        label: t("FF.Roll.Trait"),
        type: "text",
        value: name,
        suggestions: traits.map((trait) => trait.name),
      },
      needsBasis && {
        name: "basis",
        label: t("FF.Request.Basis"),
        type: "select",
        choices: [{ value: "", label: t("FF.Choose") }, ...branches],
      },
      modifierField(sum(request.modifiers)),
      ...difficultyFields(ruleset, request.difficulty),
      Boolean(ruleset.difficulty) && {
        name: "secret",
        label: t("FF.Request.Secret"),
        type: "checkbox",
        value: request.secret,
      },
      modeField(request.messageMode),
    ];
    const problem = orRefusal(() => this.request(values));
    return {
      body: "ff/table/request-dialog",
      fields: fields.filter((field) => field !== false),
      parties: this.#offered
        .filter(playsBy(ruleset))
        .map((party) => ({ name: boxOf(party), label: party.name, value: values[boxOf(party)] })),
      problem: problem instanceof Refusal ? problem.message : undefined,
    };
  }
}

export async function configureRequest(
  base: Partial<Request> & { ruleset: Ruleset },
): Promise<ChatMessage | undefined> {
  checkIsGM();
  const form = new RequestForm(base);
  return ask({
    title: t("FF.Request.Title"),
    button: t("FF.Request.Button"),
    values: form.tick(base.parties ?? []),
    view: (values) => form.view(values),
    pick: (choice) => form.tick(choice === "selected" ? selectedParties() : choice === "party" ? playerParties() : []),
    submit: (values) => postRequest(form.request(values)),
  });
}
