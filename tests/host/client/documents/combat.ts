import { OWNERSHIP } from "../../common/constants.ts";
import { mergeObject } from "../../common/objects.ts";
import { BooleanField, DocumentIdField, NumberField } from "../data/fields.ts";
import { Document } from "./document.ts";
import {
  commonFields,
  EmbeddedCollectionField,
  ForeignDocumentField,
  integer,
  optionalText,
  text,
  typeFields,
} from "./schema.ts";

/** Tells the server which turn keeps the same combatant current once `rehearse` has happened for real. */
function keepTurn(operation, rehearse) {
  const current = operation.parent.combatant;
  if (!current || operation.combatTurn !== undefined) return;
  const rehearsal = operation.parent.clone({}, { keepId: true });
  rehearse(rehearsal);
  const index = rehearsal.setupTurns().findIndex(({ id }) => id === current.id);
  Object.assign(operation, { combatTurn: index < 0 ? rehearsal.turn : index, turnEvents: false });
}

export class Combatant extends Document {
  static documentName = "Combatant";

  static defineSchema() {
    return {
      ...commonFields(),
      ...typeFields("Combatant", "base"),
      actorId: new DocumentIdField(),
      tokenId: new DocumentIdField(),
      sceneId: new DocumentIdField(),
      name: text(),
      img: optionalText(),
      initiative: new NumberField({ required: true }),
      hidden: new BooleanField(),
      defeated: new BooleanField(),
    };
  }

  static async _preCreateOperation(documents, operation) {
    keepTurn(operation, (combat) => combat.updateSource({ combatants: documents.map((entry) => entry.toObject()) }));
  }

  static async _preUpdateOperation(_documents, operation) {
    keepTurn(operation, (combat) => combat.updateSource({ combatants: operation.updates }));
  }

  static async _preDeleteOperation(documents, operation) {
    keepTurn(operation, (combat) => documents.forEach(({ id }) => combat.combatants.delete(id)));
  }

  async _preCreate(data, options, user) {
    if (!this.actorId && this.token) this.updateSource({ actorId: this.token.actorId });
    return super._preCreate(data, options, user);
  }

  get combat() {
    return this.parent;
  }

  get token() {
    return (game.scenes.get(this.sceneId) ?? this.parent?.scene)?.tokens.get(this.tokenId) ?? null;
  }

  get actor() {
    return this.token?.actor ?? game.actors.get(this.actorId) ?? null;
  }

  get players() {
    return game.users.players.filter((user) => this.testUserPermission(user, "OWNER"));
  }

  get isNPC() {
    return !this.hasPlayerOwner;
  }

  get isDefeated() {
    return this.defeated;
  }

  get visible() {
    return this.hidden ? this.isOwner : true;
  }

  getUserLevel(user = game.user) {
    return this.actor?.getUserLevel(user) ?? OWNERSHIP.NONE;
  }

  prepareDerivedData() {
    this.name ||= this.token?.name || this.actor?.name || "Unknown";
    this.img ??= this.token?.texture.src ?? this.actor?.img;
  }

  _getInitiativeFormula() {
    return String(CONFIG.Combat.initiative.formula || game.system.initiative);
  }

  getInitiativeRoll(formula?) {
    return Roll.create(formula || this._getInitiativeFormula(), this.actor?.getRollData() ?? {});
  }

  async rollInitiative(formula?) {
    return this.update({ initiative: (await this.getInitiativeRoll(formula).evaluate()).total });
  }
}

const lastTurns = new WeakMap();

export class Combat extends Document {
  static documentName = "Combat";

  static defineSchema() {
    return {
      ...commonFields(),
      ...typeFields("Combat", "base"),
      scene: new ForeignDocumentField("scenes"),
      combatants: new EmbeddedCollectionField("Combatant"),
      active: new BooleanField(),
      round: integer(0),
      turn: integer(null),
    };
  }

  get started() {
    return this.round > 0;
  }

  get combatant() {
    return this.turn === null ? null : this.turns[this.turn];
  }

  get visible() {
    return true;
  }

  get settings() {
    return game.settings.get("core", "combatTrackerConfig");
  }

  /** After this, the order is worked out again only when combatants change. */
  prepareDerivedData() {
    if (!this.turns?.length) this.setupTurns();
  }

  setupTurns() {
    // Foundry passes the comparator unbound, so an override cannot use `this`.
    this.turns = this.combatants.contents.sort(this._sortCombatants);
    if (this.turn !== null) this.turn = Math.clamp(this.turn, 0, Math.max(this.turns.length - 1, 0));
    return this.turns;
  }

  _sortCombatants(a, b) {
    return (b.initiative ?? -Infinity) - (a.initiative ?? -Infinity) || (a.id > b.id ? 1 : -1);
  }

  _onUpdate(changed, options, userId) {
    if (changed.combatants) this.setupTurns();
    super._onUpdate(changed, options, userId);
    this._followTurn(options);
  }

  _onUpdateDescendantDocuments(...args) {
    super._onUpdateDescendantDocuments(...args);
    this._followTurn(args[4]);
  }

  /** A turn starts when the tracker moves forward, or someone else takes the current place. Going back starts none. */
  _followTurn({ turnEvents }) {
    const before = lastTurns.get(this) ?? { round: 0 };
    const { round, turn, combatant } = this;
    lastTurns.set(this, { round, turn, combatant });
    const step = round - before.round || turn - before.turn || Number(combatant !== before.combatant);
    if (step > 0 && combatant && turnEvents !== false && game.users.activeGM?.isSelf) void this._onStartTurn(combatant);
  }

  async _onStartTurn(_combatant) {}

  getCombatantsByActor(actor) {
    return this.combatants.filter((entry) =>
      actor.isToken ? entry.actor === actor : entry.actorId === (actor.id ?? actor),
    );
  }

  async activate() {
    await Combat.updateDocuments(game.combats.map((combat) => ({ _id: combat.id, active: combat === this })));
    return this;
  }

  async _moveTo(hook, changes, options = {}) {
    Hooks.callAll(hook, this, changes, options);
    await this.update(changes, options);
    return this;
  }

  _firstTurnFrom(start) {
    return this.turns.findIndex((entry, index) => index >= start && !(this.settings.skipDefeated && entry.isDefeated));
  }

  async startCombat() {
    return this._moveTo("combatStart", { round: 1, turn: 0 });
  }

  async nextTurn() {
    const turn = this._firstTurnFrom((this.turn ?? -1) + 1);
    if (!this.started || turn < 0) return this.nextRound();
    return this._moveTo("combatTurn", { round: this.round, turn }, { direction: 1 });
  }

  async previousTurn() {
    if (!this.turn) return this.previousRound();
    return this._moveTo("combatTurn", { round: this.round, turn: this.turn - 1 }, { direction: -1 });
  }

  async nextRound() {
    const turn = this.turn === null ? null : Math.max(this._firstTurnFrom(0), 0);
    return this._moveTo("combatRound", { round: this.round + 1, turn }, { direction: 1 });
  }

  async previousRound() {
    if (!this.started) return this;
    const turn = this.round === 1 || this.turn === null ? null : Math.max(this.turns.length - 1, 0);
    return this._moveTo("combatRound", { round: this.round - 1, turn }, { direction: -1 });
  }

  async setInitiative(id, initiative) {
    await this.combatants.get(id, { strict: true }).update({ initiative });
  }

  async resetAll() {
    const updates = this.combatants.map(({ _id }) => ({ _id, initiative: null }));
    await this.updateEmbeddedDocuments("Combatant", updates);
    return this;
  }

  async rollInitiative(ids, { formula = null, updateTurn = true, messageOptions = {} } = {}) {
    const updates = [];
    const messages = [];
    for (const combatant of [ids].flat().map((id) => this.combatants.get(id))) {
      if (!combatant?.isOwner) continue;
      const roll = await combatant.getInitiativeRoll(formula).evaluate();
      updates.push({ _id: combatant.id, initiative: roll.total });
      const speaker = ChatMessage.getSpeaker({ actor: combatant.actor, token: combatant.token, alias: combatant.name });
      const data = mergeObject(
        { speaker, flavor: "Initiative", flags: { core: { initiativeRoll: true } } },
        messageOptions,
      );
      messages.push(await roll.toMessage(data, { create: false, messageMode: combatant.hidden ? "gm" : undefined }));
    }
    await this.updateEmbeddedDocuments("Combatant", updates, updateTurn ? {} : { combatTurn: this.turn });
    await ChatMessage.createDocuments(messages);
    return this;
  }

  _unrolled(test) {
    return this.combatants
      .filter((entry) => entry.isOwner && entry.initiative === null && test(entry))
      .map(({ id }) => id);
  }

  async rollAll(options?) {
    return this.rollInitiative(this._unrolled(Boolean), options);
  }

  async rollNPC(options = {}) {
    return this.rollInitiative(
      this._unrolled((entry) => entry.isNPC),
      options,
    );
  }
}
