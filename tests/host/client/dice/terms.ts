import { deepClone } from "../../common/objects.ts";

export class RollTerm {
  _evaluated = false;

  constructor({ options = {} } = {}) {
    this.options = options;
  }

  static fromData(data) {
    const Term = { Die, NumericTerm, OperatorTerm }[data.class];
    return Object.assign(new Term(deepClone(data)), { _evaluated: data.evaluated });
  }

  get formula() {
    return this.options.flavor ? `${this.expression}[${this.options.flavor}]` : this.expression;
  }

  evaluate(options = {}) {
    if (this._evaluated) throw new Error(`The ${this.constructor.name} has already been evaluated.`);
    this._evaluated = true;
    return this._evaluate?.(options) ?? this;
  }

  toJSON() {
    const own = Object.fromEntries(this.constructor.SERIALIZE_ATTRIBUTES.map((name) => [name, this[name]]));
    return { class: this.constructor.name, options: this.options, evaluated: this._evaluated, ...own };
  }
}

export class OperatorTerm extends RollTerm {
  static SERIALIZE_ATTRIBUTES = ["operator"];

  _evaluated = true;

  constructor({ operator, options }) {
    super({ options });
    this.operator = operator;
  }

  get expression() {
    return ` ${this.operator} `;
  }

  get total() {
    return this.expression;
  }
}

export class NumericTerm extends RollTerm {
  static SERIALIZE_ATTRIBUTES = ["number"];

  constructor({ number, options }) {
    super({ options });
    this.number = Number(number);
  }

  get expression() {
    return String(this.number);
  }

  get total() {
    return this.number;
  }
}

export class Die extends RollTerm {
  static SERIALIZE_ATTRIBUTES = ["number", "faces", "modifiers", "results"];

  constructor({ number = 1, faces = 6, modifiers = [], results = [], options } = {}) {
    super({ options });
    Object.assign(this, { number, faces, modifiers, results, _evaluated: results.length > 0 });
  }

  get denomination() {
    return `d${this.faces}`;
  }

  get expression() {
    return `${this.number}d${this.faces}${this.modifiers.join("")}`;
  }

  get values() {
    return this.results.filter(({ active }) => active).map(({ result }) => result);
  }

  get total() {
    return this._evaluated ? this.values.reduce((sum, value) => sum + value, 0) : undefined;
  }

  randomFace() {
    return Math.ceil((1 - CONFIG.Dice.randomUniform()) * this.faces);
  }

  /** Results that are there already were typed in by hand. */
  _evaluate({ minimize, maximize }) {
    if (this.number > 999) throw new Error("You may not evaluate more than 999 dice in one term.");
    while (this.results.length < this.number) {
      this.results.push({ result: minimize ? 1 : maximize ? this.faces : this.randomFace(), active: true });
    }
    for (const modifier of this.modifiers) this.#keep(modifier);
    return minimize || maximize ? this : Promise.resolve(this);
  }

  #keep(modifier) {
    const [, end, count] = /^k([hl]?)(\d*)$/.exec(modifier);
    const worstFirst = this.results.toSorted((a, b) => (end === "l" ? b.result - a.result : a.result - b.result));
    const dropped = worstFirst.slice(0, Math.max(worstFirst.length - Number(count || 1), 0));
    for (const result of dropped) Object.assign(result, { active: false, discarded: true });
  }
}
