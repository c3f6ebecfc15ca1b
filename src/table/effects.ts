import { changesOf, type EffectChange } from "../foundry/documents.ts";
import type { Modifier } from "./roll/order.ts";

export const EVERY_ROLL = "system.bonus.all";
export const traitPath = (key: string): string => `system.bonus.traits.${key}`;
export const attributePath = (key: string): string => `system.attributes.${key}.rating`;

const OPERATIONS: Record<string, (bonus: number, value: number) => number> = {
  add: (bonus, value) => bonus + value,
  subtract: (bonus, value) => bonus - value,
  multiply: (bonus, value) => Math.round(bonus * value),
  upgrade: Math.max,
  downgrade: Math.min,
  override: (_, value) => value,
};

export function valueOf(change: EffectChange): number {
  return Number(String(change.value).replace("−", "-").replace(/\s/g, ""));
}

/** What an actor's effects do to each path, by the effect's name. A value that is no number does nothing. */
export function readEffects(actor: Actor): (...paths: string[]) => Modifier[] {
  const changes = actor.appliedEffects
    .flatMap((effect) => changesOf(effect).map((change) => ({ change, label: effect.name })))
    .sort((a, b) => (a.change.priority ?? 0) - (b.change.priority ?? 0));

  const byPath = new Map<string, { bonus: number; modifiers: Modifier[] }>();
  for (const { change, label } of changes) {
    const path = byPath.get(change.key) ?? { bonus: 0, modifiers: [] };
    const changed = OPERATIONS[change.type]?.(path.bonus, valueOf(change)) ?? NaN;
    const bonus = Number.isFinite(changed) ? Math.round(changed) : path.bonus;
    path.modifiers.push({ label, value: bonus - path.bonus });
    byPath.set(change.key, { ...path, bonus });
  }
  return (...paths) => paths.flatMap((path) => byPath.get(path)?.modifiers ?? []);
}
