import type { Data } from "../../foundry/data.ts";
import { t } from "../text.ts";
import type { Job } from "./job.ts";
import type { Plan, Step } from "./plan.ts";

export function countsOf(steps: Step[]): Record<Step["kind"], number> {
  const count = (kind: Step["kind"]): number => steps.filter((step) => step.kind === kind).length;
  return { add: count("add"), change: count("change"), keep: count("keep") };
}

/** Each plan in words. A question that several actors share is asked once, under the first of them. */
export function previews(job: Job, plans: Plan[]): Data[] {
  const asked = new Set<string>();
  const row = ({ question, ...step }: Step): Data => {
    const isNew = question && !asked.has(question.name);
    if (isNew) asked.add(question.name);
    return { ...step, label: t(`FF.Paste.Step.${step.kind}`), question: isNew ? question : undefined };
  };
  return plans.map(({ actor, steps }) => {
    const name = actor ? (actor.token?.name ?? actor.name) : t("FF.Paste.Target.world");
    return {
      heading: job.makesNpc ? t("FF.Paste.NewNpc", { name }) : name,
      counts: steps.length ? t("FF.Paste.Counts", countsOf(steps)) : t("FF.Paste.Nothing"),
      steps: steps.map(row),
    };
  });
}
