import { deepClone, getProperty, setProperty } from "../../common/objects.ts";
import { SchemaField } from "../data/fields.ts";
import { applyChange, priorityOf } from "./active-effect.ts";
import { Document } from "./document.ts";
import { directoryFields, EmbeddedCollectionField, typeFields } from "./schema.ts";
import { prototypeTokenFields } from "./token.ts";

export class Actor extends Document {
  static documentName = "Actor";
  static DEFAULT_ICON = "icons/svg/mystery-man.svg";

  static defineSchema() {
    return {
      ...directoryFields(),
      ...typeFields("Actor"),
      prototypeToken: new SchemaField(prototypeTokenFields()),
      items: new EmbeddedCollectionField("Item"),
      effects: new EmbeddedCollectionField("ActiveEffect"),
    };
  }

  static getDefaultArtwork() {
    return { img: this.DEFAULT_ICON, texture: { src: this.DEFAULT_ICON } };
  }

  static cleanData(data) {
    const source = super.cleanData(data);
    source.img ??= this.getDefaultArtwork(source).img;
    source.prototypeToken.name ||= source.name ?? "";
    source.prototypeToken.texture.src ??= this.getDefaultArtwork(source).texture?.src ?? null;
    return source;
  }

  get isToken() {
    return Boolean(this.parent);
  }

  get token() {
    return this.parent;
  }

  get itemTypes() {
    return Object.fromEntries(Item.TYPES.map((type) => [type, this.items.filter((item) => item.type === type)]));
  }

  getUserLevel(user = game.user) {
    return this.ownership[user.id] ?? this.ownership.default;
  }

  *allApplicableEffects() {
    yield* this.effects;
    for (const item of this.items) yield* item.effects.filter((effect) => effect.transfer);
  }

  get appliedEffects() {
    return [...this.allApplicableEffects()].filter((effect) => effect.active);
  }

  prepareData() {
    super.prepareData();
    this.applyActiveEffects("final");
  }

  prepareBaseData() {
    this.overrides = {};
    this._completedPhases = new Set();
  }

  prepareEmbeddedDocuments() {
    super.prepareEmbeddedDocuments();
    this.applyActiveEffects("initial");
  }

  applyActiveEffects(phase) {
    if (!phase || this._completedPhases.has(phase)) throw new Error(`The effect phase "${phase}" cannot be applied.`);
    this._completedPhases.add(phase);
    const changes = this.appliedEffects.flatMap((effect) => effect.system.changes);
    const due = changes.filter((change) => change.key && change.phase === phase);
    for (const change of due.sort((a, b) => priorityOf(a) - priorityOf(b))) {
      const value = applyChange(this, change);
      if (value !== undefined) setProperty(this.overrides, change.key, value);
    }
  }

  getRollData() {
    return this.system;
  }

  getActiveTokens(linked = false, asDocuments = false) {
    const tokens = canvas.scene?.tokens.filter((token) =>
      this.isToken ? token === this.token : token.actorId === this.id,
    );
    return (tokens ?? [])
      .filter((token) => token.actorLink || !linked)
      .map((token) => (asDocuments ? token : token.object));
  }

  getDependentTokens({ linked = false } = {}) {
    const tokens = this.isToken ? [this.token] : game.scenes.contents.flatMap((scene) => scene.tokens.contents);
    return tokens.filter((token) => token.actorId === this.id && (token.actorLink || !linked));
  }

  async getTokenDocument(data = {}, options = {}) {
    return new CONFIG.Token.documentClass({ ...deepClone(this.prototypeToken), actorId: this.id, ...data }, options);
  }

  async modifyTokenAttribute(attribute, given, isDelta = false, isBar = true) {
    const current = getProperty(this.system, attribute);
    const value = isDelta ? (isBar ? current.value : current) + given : given;
    const updates = isBar
      ? { [`system.${attribute}.value`]: Math.clamp(value, 0, current.max) }
      : { [`system.${attribute}`]: value };
    const allowed = Hooks.call("modifyTokenAttribute", { attribute, value: given, isDelta, isBar }, updates, this);
    return allowed ? this.update(updates) : this;
  }
}
