import { StringField } from "../data/fields.ts";
import { Document } from "./document.ts";
import { directoryFields, ForeignDocumentField, text } from "./schema.ts";

const AsyncFunction = (async () => undefined).constructor;

export class Macro extends Document {
  static documentName = "Macro";

  static defineSchema() {
    return {
      ...directoryFields(),
      type: new StringField({ required: true, choices: ["script", "chat"], initial: "chat" }),
      author: new ForeignDocumentField("users", { initial: () => game.userId }),
      command: text(),
    };
  }

  get isAuthor() {
    return this.author === game.user;
  }

  get canExecute() {
    return this.testUserPermission(game.user, "LIMITED");
  }

  async execute(scope = {}) {
    if (!this.canExecute) return void ui.notifications.warn("You may not run this macro.");
    if (this.type === "chat") return ui.chat.processMessage(this.command);
    const speaker = ChatMessage.implementation.getSpeaker();
    const { character } = game.user;
    const token = canvas.tokens.controlled[0] ?? null;
    const names = { speaker, actor: token?.actor ?? character, token, character, scope, ...scope };
    return new AsyncFunction(...Object.keys(names), `{${this.command}\n}`).apply(this, Object.values(names));
  }
}
