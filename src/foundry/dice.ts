export type DiceTerm = foundry.dice.terms.DiceTerm;

export interface Throw {
  allowInteractive?: boolean;
}

/** Has Dice So Nice throw this die after those with a lower order. */
export function throwLater(die: DiceTerm, order: number): void {
  Object.assign(die.options, { rollOrder: order });
}

export function isThrownLater(term: foundry.dice.terms.RollTerm): boolean {
  return "rollOrder" in term.options;
}

/** What a Roll subclass keeps in its options, the one place that survives being saved. */
export function optionsOf<Options>(roll: Roll): Partial<Options> {
  return roll.options as Partial<Options>;
}

export function asOptions(options: object): Roll.Options {
  return { ...options };
}

/** An evaluated copy, dice and all. */
export function copyRoll<R extends Roll>(roll: R): R {
  return Roll.fromJSON(JSON.stringify(roll)) as R;
}
