import type { Data } from "../../foundry/data.ts";
import { changesOf, type EffectChange } from "../../foundry/documents.ts";
import { attributePath, EVERY_ROLL, traitPath, valueOf } from "../effects.ts";
import { type Choice, toldApart } from "../fields.ts";
import { isPlayed, rulesetOf, rulesets } from "../rulesets.ts";
import { signed, t } from "../text.ts";

export function effectsOf(document: Actor | Item): ActiveEffect[] {
  return document instanceof Actor ? [...document.allApplicableEffects()] : document.effects.contents;
}

/** What an effect on this document can change. An item in the world can end up on any actor. */
export function effectTargets(document: Actor | Item): Choice[] {
  const actor = document instanceof Actor ? document : document.actor;
  const own = rulesetOf(actor ?? document);
  const targets = (own ? [own] : rulesets.filter(isPlayed)).flatMap((ruleset) =>
    ruleset.effectTargets(actor?.items ?? game.items),
  );
  return [{ value: EVERY_ROLL, label: t("FF.Effect.EveryRoll") }, ...toldApart(targets)];
}

/** Whether it is a weapon or an ability, whose effects can count for its own rolls. */
export function isTool(document: Actor | Item): boolean {
  return document instanceof Item && rulesetOf(document)?.traits([document])[0]?.role === "tool";
}

/** An effect's target in words. A path that is none of ours has no words. */
function targetOf({ key: path }: EffectChange, labels: Map<string, string>): string | undefined {
  const [, bonus, attribute] = /^system\.(?:bonus\.traits\.(.+)|attributes\.(.+)\.rating)$/.exec(path) ?? [];
  const key = bonus ?? attribute;
  if (labels.has(path) || !key) return labels.get(path);
  const label =
    labels.get(traitPath(key)) ?? (bonus && (labels.get(attributePath(key)) ?? labels.get(`system.${key}`)));
  return label ?? t("FF.Item.Missing", { name: key });
}

function describe(change: EffectChange, labels: Map<string, string>): string {
  const label = targetOf(change, labels);
  const [target, value] = [label ?? change.key, valueOf(change)];
  if (!Number.isFinite(value))
    return t(label ? "FF.Effect.NotANumber" : "FF.Effect.Other", {
      target,
      value: String(change.value),
    });
  if (change.type === "add" || change.type === "subtract")
    return `${target} ${signed(change.type === "add" ? value : -value)}`;
  return t("FF.Effect.Other", { target, value });
}

export function effectRows(document: Actor | Item): Data[] {
  const effects = effectsOf(document);
  const labels = new Map(effects.length ? effectTargets(document).map(({ value, label }) => [value, label]) : []);
  const wordsFor = ({ transfer }: ActiveEffect, change: EffectChange): string => {
    if (transfer || document instanceof Actor) return describe(change, labels);
    if (!isTool(document) || change.key !== EVERY_ROLL)
      return t("FF.Effect.NotPassedOn", { change: describe(change, labels) });
    return describe(change, new Map([[EVERY_ROLL, t("FF.Effect.OwnRolls", { name: document.name })]]));
  };
  return effects.map((effect) => ({
    uuid: effect.uuid,
    name: effect.name,
    source: effect.parent === document ? undefined : effect.parent?.name,
    enabled: !effect.disabled,
    suppressed: effect.isSuppressed,
    changes: changesOf(effect).map((change) => wordsFor(effect, change)),
  }));
}
