import { getProperty } from "../../common/objects.ts";
import { renderTemplate } from "../applications/handlebars.ts";
import { h } from "../dom.ts";
import { forbidOptions } from "../strict.ts";
import { arithmetic, parseFormula } from "./formula.ts";
import { askForDice } from "./resolver.ts";
import { Die, RollTerm } from "./terms.ts";

function plainRoll({ flavor, formula, total }) {
  const parts = [flavor && h("div", { class: "dice-flavor" }, flavor), h("div", { class: "dice-formula" }, formula)];
  return h("div", { class: "dice-roll" }, parts, h("h4", { class: "dice-total" }, total)).outerHTML;
}

export class Roll {
  static CHAT_TEMPLATE = "templates/dice/roll.hbs";
  static DICE_CONFIGURATION_SETTING = "diceConfiguration";

  _evaluated = false;

  constructor(formula = "", data = {}, options = {}) {
    if (typeof formula !== "string") throw new Error("A Roll's formula must be a string.");
    this.data = data;
    this.options = options;
    this.terms = parseFormula(Roll.replaceFormulaData(formula, data, { missing: "0" }));
    this.resetFormula();
  }

  static create(formula, data?, options?) {
    return new CONFIG.Dice.rolls[0](formula, data, options);
  }

  static replaceFormulaData(formula, data, { missing } = {}) {
    return formula.replace(/@([\w.-]+)/g, (match, path) => getProperty(data, path) ?? missing ?? match);
  }

  static validate(formula) {
    try {
      return Boolean(new Roll(formula));
    } catch {
      return false;
    }
  }

  static getFormula(terms) {
    return terms.map((term) => term.formula).join("");
  }

  static fromTerms(terms, options = {}) {
    const operands = terms.filter((term) => !term.operator);
    const evaluated = operands.filter((term) => term._evaluated).length;
    if (evaluated && evaluated < operands.length) throw new Error("The terms must be all evaluated, or none of them.");
    const roll = new this(this.getFormula(terms), {}, options);
    roll.terms = terms;
    return evaluated ? Object.assign(roll, { _evaluated: true, _total: roll._evaluateTotal() }) : roll;
  }

  static fromData(data) {
    const Class = CONFIG.Dice.rolls.find(({ name }) => name === data.class);
    if (!Class) throw new Error(`Unable to recreate ${data.class} instance from provided data`);
    if (Class !== this) return Class.fromData(data);
    const roll = new this(data.formula, data.data, data.options);
    roll.terms = data.terms.map((term) => RollTerm.fromData(term.toJSON?.() ?? term));
    return (data.evaluated ?? true) ? Object.assign(roll, { _evaluated: true, _total: data.total }) : roll;
  }

  static fromJSON(json) {
    return this.fromData(JSON.parse(json));
  }

  get dice() {
    return this.terms.filter((term) => term instanceof Die);
  }

  get formula() {
    return this.constructor.getFormula(this.terms);
  }

  get result() {
    return this.terms.map((term) => term.total).join("");
  }

  get total() {
    return Number(this._total) || 0;
  }

  get isDeterministic() {
    return !this.dice.length;
  }

  resetFormula() {
    return (this._formula = this.formula);
  }

  #begin(options) {
    forbidOptions(options, "async");
    if (this._evaluated)
      throw new Error(`The ${this.constructor.name} has already been evaluated and is now immutable`);
    this._evaluated = true;
  }

  async evaluate(options = {}) {
    this.#begin(options);
    return this._evaluate({ minimize: false, maximize: false, allowInteractive: true, ...options });
  }

  async _evaluate(options = {}) {
    const { allowInteractive, minimize, maximize } = options;
    if (allowInteractive !== false && !minimize && !maximize)
      await askForDice(this.dice.filter((die) => !die._evaluated));
    for (const term of this.terms) if (!term._evaluated) await term.evaluate(options);
    this._total = arithmetic(this.terms);
    return this;
  }

  evaluateSync(options = {}) {
    const { strict = true, minimize, maximize } = options;
    const skipsDice = !minimize && !maximize;
    if (strict && skipsDice && this.dice.length) throw new Error("This Roll cannot be synchronously evaluated.");
    this.#begin(options);
    for (const term of this.terms) if (!term._evaluated && !(skipsDice && term instanceof Die)) term.evaluate(options);
    this._total = arithmetic(this.terms);
    return this;
  }

  _evaluateTotal() {
    return arithmetic(this.terms);
  }

  async roll(options?) {
    return this.evaluate(options);
  }

  clone() {
    return new this.constructor(this._formula, this.data, this.options);
  }

  async reroll(options?) {
    return this.clone().evaluate(options);
  }

  toJSON() {
    const { options, _formula: formula, _total: total, _evaluated: evaluated } = this;
    const terms = this.terms.map((term) => term.toJSON());
    return { class: this.constructor.name, options, dice: [], formula, terms, total, evaluated };
  }

  async _prepareChatRenderContext({ flavor, isPrivate = false } = {}) {
    if (isPrivate) return { formula: "???", flavor: null, total: "?" };
    return { formula: this._formula, flavor: flavor ?? this.options.flavor, total: this.total };
  }

  async render({ template = this.constructor.CHAT_TEMPLATE, ...options } = {}) {
    if (!this._evaluated) await this.evaluate({ allowInteractive: !options.isPrivate });
    const context = await this._prepareChatRenderContext(options);
    return template === Roll.CHAT_TEMPLATE ? plainRoll(context) : renderTemplate(template, context);
  }

  async toMessage(data = {}, options = {}) {
    forbidOptions(options, "rollMode");
    const { messageMode = game.settings.get("core", "messageMode"), create = true } = options;
    if (!this._evaluated) await this.evaluate({ allowInteractive: messageMode !== "blind" });
    const Message = ChatMessage.implementation;
    const source = { content: String(this.total), sound: CONFIG.sounds.dice, ...data, rolls: [this] };
    Message.applyMode(source, messageMode);
    return create ? Message.create(source) : new Message(source).toObject();
  }
}
