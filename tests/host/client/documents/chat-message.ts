import { OWNERSHIP } from "../../common/constants.ts";
import { ArrayField, BooleanField, DocumentIdField, HTMLField, SchemaField, StringField } from "../data/fields.ts";
import { Roll } from "../dice/roll.ts";
import { h, withHTML } from "../dom.ts";
import { renderMessage } from "../interface/message.ts";
import { forbid, forbidOptions } from "../strict.ts";
import { Document } from "./document.ts";
import { commonFields, ForeignDocumentField, integer, optionalText, typeFields } from "./schema.ts";

class JSONField extends StringField {
  _clean(value) {
    return typeof value === "string" ? value : JSON.stringify(value);
  }

  _problem(value) {
    return !JSON.parse(value).evaluated && "must be an evaluated Roll";
  }
}

export class ChatMessage extends Document {
  static documentName = "ChatMessage";
  static htmlFields = ["content", "flavor"];

  logged = false;

  static defineSchema() {
    return {
      ...commonFields(),
      ...typeFields("ChatMessage", "base"),
      style: integer(0),
      author: new ForeignDocumentField("users", { initial: () => game.userId }),
      timestamp: integer(Date.now),
      flavor: new HTMLField(),
      content: new HTMLField(),
      speaker: new SchemaField({
        scene: new DocumentIdField(),
        actor: new DocumentIdField(),
        token: new DocumentIdField(),
        alias: new StringField(),
      }),
      whisper: new ArrayField(new DocumentIdField()),
      blind: new BooleanField(),
      rolls: new ArrayField(new JSONField()),
      sound: optionalText(),
    };
  }

  static migrateData(source) {
    forbidOptions(source, "user", "roll");
    return source;
  }

  static applyMode(data, mode = game.settings.get("core", "messageMode")) {
    if (!(mode in CONFIG.ChatMessage.modes)) throw new Error(`"${mode}" is not a message mode.`);
    const recipients = mode === "self" ? [game.user] : this.getWhisperRecipients("GM");
    if (["public", "ic"].includes(mode)) data.whisper = [];
    else if (!data.whisper?.length) data.whisper = recipients.map(({ id }) => id);
    data.blind = mode === "blind";
    return data;
  }

  static getWhisperRecipients(name) {
    return game.users.filter((user) => (name.toUpperCase() === "GM" ? user.isGM : user.name === name));
  }

  static getSpeaker({ actor, token, alias } = {}) {
    const given = token ?? (actor ? (actor.token ?? actor.getActiveTokens()[0]) : canvas.tokens.controlled[0]);
    const placed = given?.document ?? given;
    const speaking = placed?.actor ?? actor ?? game.user.character;
    return {
      scene: (placed?.parent ?? canvas.scene)?.id ?? null,
      token: placed?.id ?? null,
      actor: speaking?.id ?? null,
      alias: alias ?? (placed ?? speaking ?? game.user).name,
    };
  }

  static getSpeakerActor({ scene, token, actor }) {
    return game.scenes.get(scene)?.tokens.get(token)?.actor ?? game.actors.get(actor) ?? null;
  }

  applyMode(mode?) {
    this.updateSource(this.constructor.applyMode({ whisper: this.whisper }, mode));
  }

  prepareDerivedData() {
    this.rolls = this._source.rolls.flatMap((json) => {
      try {
        return [Roll.fromJSON(json)];
      } catch (error) {
        console.error(error);
        return [];
      }
    });
  }

  getUserLevel(user = game.user) {
    return user === this.author ? OWNERSHIP.OWNER : OWNERSHIP.NONE;
  }

  get alias() {
    return this.speaker.alias || (this.speakerActor ?? this.author)?.name || "";
  }

  get speakerActor() {
    return this.constructor.getSpeakerActor(this.speaker);
  }

  get isAuthor() {
    return this.author === game.user;
  }

  get isRoll() {
    return this.rolls.length > 0;
  }

  get visible() {
    return !this.whisper.length || this.isRoll || this.isAuthor || this.whisper.includes(game.userId);
  }

  get isContentVisible() {
    if (!this.isRoll) return this.visible;
    return !this.whisper.length || this.whisper.includes(game.userId) || (this.isAuthor && !this.blind);
  }

  async renderHTML(options = {}) {
    const delegated = Boolean(this.system.renderHTML);
    const html = delegated ? await this.system.renderHTML(options) : await renderMessage(this);
    Hooks.callAll("renderChatMessageHTML", this, html, ...(delegated ? [] : [{ message: this.toObject() }]));
    return html;
  }

  export() {
    const rolls = this.rolls.map((roll) => `${roll.formula} = ${roll.result} = ${roll.total}`);
    const lines = [withHTML(h("div"), this.content).textContent.trim(), ...rolls].filter(Boolean);
    return [`[${new Date(this.timestamp).toLocaleString()}] ${this.alias}`, ...lines].join("\n");
  }

  async _preCreate(data, options, user) {
    if (options.messageMode) this.applyMode(options.messageMode);
    return super._preCreate(data, options, user);
  }

  _onCreate(data, options, userId) {
    super._onCreate(data, options, userId);
    ui.chat.postOne(this);
  }

  _onUpdate(changed, options, userId) {
    super._onUpdate(changed, options, userId);
    ui.chat.updateMessage(this);
  }

  _onDelete(options, userId) {
    super._onDelete(options, userId);
    ui.chat.deleteMessage(this.id);
  }
}

forbid(ChatMessage, ["applyRollMode"]);
forbid(ChatMessage.prototype, ["applyRollMode", "getHTML", "user", "roll"]);
