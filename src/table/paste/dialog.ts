import type { Data } from "../../foundry/data.ts";
import type { Window } from "../../foundry/windows.ts";
import { ask } from "../dialogs/ask.ts";
import type { Field, Values } from "../fields.ts";
import { playedRulesets } from "../played.ts";
import { inform, orRefusal, Refusal } from "../refusal.ts";
import type { Ruleset } from "../ruleset.ts";
import { rulesetNamed, rulesetOf, titleOf } from "../rulesets.ts";
import { t } from "../text.ts";
import { Job, type Target } from "./job.ts";
import type { Pasted, Paster } from "./paster.ts";
import type { Plan } from "./plan.ts";
import { countsOf, previews } from "./preview.ts";

class PasteForm {
  readonly #pasters: Map<Ruleset, Paster>;
  readonly #targets: Target[];
  readonly #actor: Actor | undefined;
  /** Answering a question in the preview does not read the text again. */
  #last?: { key: string; pasted: Pasted };

  constructor(pasters: Map<Ruleset, Paster>, targets: Target[], actor?: Actor) {
    this.#pasters = pasters;
    this.#targets = targets;
    this.#actor = actor;
  }

  #target(values: Values): Target {
    return this.#targets.find((target) => target === values.target) ?? this.#targets[0] ?? "world";
  }

  job(values: Values): Job {
    const [entry] = [...this.#pasters].filter(([ruleset]) => (rulesetNamed(values.game) ?? ruleset) === ruleset);
    if (!entry) throw new Refusal("FF.Refusal.NoActor");
    const [ruleset, paster] = entry;
    const target = this.#target(values);
    const key = [ruleset.id, target, values.text].join();
    if (this.#last?.key !== key) this.#last = { key, pasted: paster.read(values.text ?? "", target === "world") };
    return new Job(ruleset, this.#last.pasted, target, values, this.#actor);
  }

  view(values: Values): Data {
    const job = this.job(values);
    const { ruleset, pasted } = job;
    const text = values.text ?? "";
    const planned = text.trim() ? orRefusal(() => job.plans()) : [];
    const plans = planned instanceof Refusal ? [] : planned;
    const usesName = this.#target(values) === "npc" || job.otherName !== undefined || pasted.name === this.#actor?.name;
    const title = pasted.title?.text ?? (usesName ? undefined : pasted.name);
    return {
      body: "ff/table/paste-dialog",
      fields: this.#fields(job, values),
      options: this.#options(job, plans, values).map((field) => ({
        ...field,
        value: values[field.name] ?? field.value,
      })),
      content: text,
      example: t(`FF.Paste.Example.${ruleset.id}`),
      title,
      problems: pasted.problems.map((problem) => ({ ...problem, reason: t(`FF.Paste.Reason.${problem.reason}`) })),
      plans: previews(job, plans),
      problem: planned instanceof Refusal ? planned.message : undefined,
    };
  }

  #fields({ ruleset }: Job, values: Values): Field[] {
    const games = [...this.#pasters.keys()].map((played) => ({ value: played.id, label: titleOf(played) }));
    const choices = this.#targets.map((value) => ({
      value,
      label: t(`FF.Paste.Target.${value}`, { name: this.#actor?.name ?? "" }),
    }));
    const target: Field = {
      name: "target",
      label: t("FF.Paste.Into"),
      type: "select",
      value: this.#target(values),
      choices,
    };
    return games.length > 1
      ? [{ name: "game", label: t("FF.Request.Game"), type: "select", value: ruleset.id, choices: games }, target]
      : [target];
  }

  #options(job: Job, plans: Plan[], values: Values): Field[] {
    const { otherName: name } = job;
    const options: (Field | false)[] = [
      this.#target(values) === "npc" && { name: "npcName", label: t("FF.Item.Name"), type: "text", value: job.npcName },
      name !== undefined && {
        name: "rename",
        label: t("FF.Paste.Rename", { name }),
        type: "checkbox",
        value: job.renames,
      },
      plans.some(({ lowers }) => lowers) && {
        name: "lower",
        label: t("FF.Paste.Lower"),
        type: "checkbox",
        value: job.mayLower,
      },
    ];
    return options.filter((option) => option !== false);
  }
}

/** Opens the paste dialog on one actor, or with no actor on the world's list or a new NPC. */
export async function paste(first: Target, actor?: Actor, opener?: Window): Promise<void> {
  const own = rulesetOf(actor);
  const games = own ? [own] : playedRulesets();
  const pasters = new Map(await Promise.all(games.map(async (ruleset) => [ruleset, await ruleset.paster()] as const)));
  const forGMs: Target[] = game.user.isGM ? ["world", "npc"] : [];
  const form = new PasteForm(pasters, [...new Set<Target>([first, "selected", ...forGMs])], actor);
  await ask(
    {
      title: t("FF.Paste.Title"),
      button: t("FF.Paste.Apply"),
      game: own?.id,
      width: 560,
      view: (values) => form.view(values),
      async submit(values) {
        const job = form.job(values);
        const { add, change } = countsOf(job.plans().flatMap(({ steps }) => steps));
        if (!add && !change) throw new Refusal("FF.Paste.Nothing");
        await job.write();
        inform(t("FF.Paste.Done", { add, change, unread: job.pasted.problems.length }));
      },
    },
    opener,
  );
}
