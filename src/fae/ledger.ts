import { derivedNumber, type Schema } from "../foundry/data.ts";
import { whole } from "../table/models/schema.ts";

/** One improvement. Each of applying, undoing and revoking writes its own property, so their order never matters. */
export interface Gain {
  amount?: number | null;
  at?: number | null;
  /** Taken back by a user, for good. */
  undone?: boolean;
  /** Taken back by a correction, which another correction may earn again. */
  revoked?: boolean;
}

/** A rating that improves by use. Its gains are keyed by message and die. */
export interface Ledger {
  base: number;
  gains: Record<string, Gain>;
  rating: number;
}

export function ledgerSchema(initial: number): Schema {
  const { BooleanField, NumberField, SchemaField, TypedObjectField } = foundry.data.fields;
  // No property has an initial value, or a late write would reset one that it did not mean to touch.
  const unset = { required: false, initial: undefined };
  const gain = new SchemaField({
    amount: new NumberField({ integer: true }),
    at: new NumberField(),
    undone: new BooleanField(unset),
    revoked: new BooleanField(unset),
  });
  return { base: whole(initial), gains: new TypedObjectField(gain), rating: derivedNumber() };
}

export function amountOf(gain: Gain | undefined): number {
  return gain && !gain.undone && !gain.revoked ? (gain.amount ?? 0) : 0;
}

export function gained({ gains }: Ledger): number {
  return Object.values(gains).reduce((total, gain) => total + amountOf(gain), 0);
}

/** The rating before any Active Effect. */
export function ownRating(ledger: Ledger): number {
  return ledger.base + gained(ledger);
}
