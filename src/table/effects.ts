import { changesOf, type EffectChange } from "../foundry/documents.ts";
import type { Modifier } from "./roll/order.ts";

export const EVERY_ROLL = "system.bonus.all";
export const traitPath = (key: string): string => `system.bonus.traits.${key}`;
export const attributePath = (key: string): string => `system.attributes.${key}.rating`;

const OPERATIONS: Record<string, (bonus: number, value: number) => number> = {
  add: (bonus, value) => bonus + value,
  subtract: (bonus, value) => bonus - value,
  multiply: (bonus, value) => bonus * value,
  upgrade: Math.max,
  downgrade: Math.min,
  override: (_, value) => value,
};

export function valueOf(change: EffectChange): number {
  return Number(String(change.value).replace("−", "-").replace(/\s/g, ""));
}

/** Foundry's own order, for changes that have been given no priority. */
const PRIORITIES: Record<string, number> = { multiply: 10, downgrade: 30, upgrade: 40, override: 50 };
const priorityOf = ({ priority, type }: EffectChange): number => priority ?? PRIORITIES[type] ?? 20;

/** What these effects add to the number at a path, by the effect's name. A value that is no number does nothing. */
export function readEffects(effects: ActiveEffect[]): (path: string, start?: number) => Modifier[] {
  const changes = effects
    .flatMap((effect) => changesOf(effect).map((change) => ({ change, label: effect.name })))
    .sort((a, b) => priorityOf(a.change) - priorityOf(b.change));
  const byPath = Map.groupBy(changes, ({ change }) => change.key);

  return (path, start = 0) => {
    let current = start;
    return (byPath.get(path) ?? []).flatMap(({ change, label }) => {
      const value = Math.round(OPERATIONS[change.type]?.(current, valueOf(change)) ?? NaN) - current;
      if (!Number.isFinite(value)) return [];
      current += value;
      return [{ label, value }];
    });
  };
}

/** What a weapon or ability adds to its own rolls, by the effects that it does not pass on to its holder. */
export function ownBonuses(tool: Item): Modifier[] {
  return readEffects(tool.effects.filter(({ active, transfer }) => active && !transfer))(EVERY_ROLL);
}
