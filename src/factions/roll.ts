import { asOptions, copyRoll, isThrownLater, optionsOf, throwLater } from "../foundry/dice.ts";
import { criticalOf, type Options, poolOf } from "../rules/factions/index.ts";
import { readFaces } from "../table/roll/faces.ts";

const plus = (bonus: number): string => (bonus < 0 ? `- ${String(-bonus)}` : `+ ${String(bonus)}`);

export function poolFormula(dots: number): string {
  const { number, faces } = poolOf(dots);
  return `${String(number)}d${String(faces)}`;
}

/**
 * A keep-highest pool, which gains a d10 on either Critical. Foundry revives it by its class name,
 * so that name is part of the stored format.
 */
export class FactionsRoll extends Roll {
  static of(dots: number, bonus: number, rules: Options): FactionsRoll {
    return new FactionsRoll(`${poolFormula(dots)}kh ${plus(bonus)}`, {}, asOptions(rules));
  }

  get pool(): number[] {
    return this.dice[0]?.results.map(({ result }) => result) ?? [];
  }

  get extra(): number | undefined {
    return this.dice.find(isThrownLater)?.results[0]?.result;
  }

  get critical(): "success" | "failure" | undefined {
    const { untrainedCritical = true } = optionsOf<Options>(this);
    const [die] = this.dice;
    const dots = die?.faces === 10 ? this.pool.length : 0;
    return criticalOf(dots, this.pool, { untrainedCritical, meetsDifficulty: true });
  }

  /** The same dice with another total. */
  totalling(total: number): this {
    const copy = copyRoll(this);
    const change = total - (this.total ?? 0);
    if (!change) return copy;
    copy.terms.splice(1, 0, ...new Roll(`0 ${plus(change)}`).evaluateSync().terms.slice(1));
    copy.resetFormula();
    copy._total = total;
    return copy;
  }

  /** A copy must earn its own extra die. */
  override clone(): this {
    const terms = this.extra === undefined ? this.terms : this.terms.slice(0, -2);
    const formula = this._formula;
    this._formula = Roll.getFormula(terms);
    const copy = super.clone();
    this._formula = formula;
    return copy;
  }

  protected override async _evaluate(options?: Roll.Options): Promise<Roll.Evaluated<this>> {
    const evaluated = await super._evaluate(options);
    for (const die of this.dice) this._total = (this._total ?? 0) + readFaces(die);
    // A Roll of its own, because only a Roll asks for physical dice.
    if (this.critical) this.#addExtra(await new Roll("1d10").evaluate(options));
    return evaluated;
  }

  override evaluateSync(options?: Roll.Options): Roll.Evaluated<this> {
    const evaluated = super.evaluateSync(options);
    if (this.critical) this.#addExtra(new Roll("1d10").evaluateSync(options));
    return evaluated;
  }

  #addExtra({ dice: [die] }: Roll): void {
    const [pool] = this.dice;
    if (!die || !pool) return;
    readFaces(die);
    const { total = 0 } = die;
    const isFailure = this.critical === "failure";
    // On a Critical Failure the 1 is not added, so it is dropped like the rest.
    this._total = (this._total ?? 0) + (isFailure ? -total - (pool.total ?? 0) : total);
    if (isFailure) for (const result of pool.results) Object.assign(result, { active: false, discarded: true });
    throwLater(die, 1);
    this.terms.push(new foundry.dice.terms.OperatorTerm({ operator: isFailure ? "-" : "+" }), die);
    this.resetFormula();
  }
}
