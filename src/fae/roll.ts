import { asOptions, copyRoll, optionsOf } from "../foundry/dice.ts";
import { type Options, resolveTest, type Result } from "../rules/fae/index.ts";
import { readFaces } from "../table/roll/faces.ts";

interface TestOptions {
  mcs: number;
  rules: Options;
}

/** A percentile test. Foundry revives it by its class name, so that name is part of the stored format. */
export class FaeRoll extends Roll {
  static against(mcs: number, rules: Options): FaeRoll {
    return new FaeRoll("1d100", {}, asOptions({ mcs, rules }));
  }

  get outcome(): Result | undefined {
    const { mcs, rules } = optionsOf<TestOptions>(this);
    return this._evaluated && mcs !== undefined && rules ? resolveTest(mcs, this.total ?? 0, rules) : undefined;
  }

  /** The same die against another chance. */
  against(mcs: number): this {
    const copy = copyRoll(this);
    Object.assign(copy.options, { mcs });
    return copy;
  }

  protected override async _evaluate(options?: Roll.Options): Promise<Roll.Evaluated<this>> {
    const evaluated = await super._evaluate(options);
    for (const die of this.dice) this._total = (this._total ?? 0) + readFaces(die);
    return evaluated;
  }
}
