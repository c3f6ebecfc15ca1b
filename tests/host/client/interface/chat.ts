import { escapeHTML } from "../../common/objects.ts";
import { h, withHTML } from "../dom.ts";
import { Semaphore, track } from "../timing.ts";

const BATCH_SIZE = 100;

const rollCommand = (rgx, mode?) => ({
  rgx,
  async fn(_command, [, formula], { speaker }) {
    await Roll.create(withHTML(h("div"), formula).textContent).toMessage({ speaker }, { messageMode: mode });
    return false;
  },
});

export class ChatLog {
  static CHAT_COMMANDS = {
    roll: rollCommand(/^\/r(?:oll)? (.*)/i),
    gmroll: rollCommand(/^\/gmr(?:oll)? (.*)/i, "gm"),
    blindroll: rollCommand(/^\/b(?:lind)?r(?:oll)? (.*)/i, "blind"),
    selfroll: rollCommand(/^\/s(?:elf)?r(?:oll)? (.*)/i, "self"),
  };

  #queue = new Semaphore();
  #log = h("ol", { class: "chat-log themed theme-light" });
  #scroll = h("div", { class: "chat-scroll", tabindex: 0 }, this.#log);
  #modes = h("select", { id: "message-modes", "aria-label": "Message mode" });
  #controls = h("div", { id: "chat-controls" }, this.#modes);
  #input = h("textarea", {
    id: "chat-message",
    "aria-label": "Chat message",
    onkeydown: (event) => this.#onKey(event),
  });

  element = h("section", { id: "chat" }, this.#scroll, this.#controls, this.#input);
  rendered = true;

  async render() {
    this.#modes.replaceChildren(
      ...Object.entries(CONFIG.ChatMessage.modes).map(([value, { label }]) => h("option", { value }, label)),
    );
    this.#modes.onchange = () => game.settings.set("core", "messageMode", this.#modes.value);
    this._showMode();
    await Promise.all(game.messages.contents.slice(-BATCH_SIZE).map((message) => this.postOne(message)));
    Hooks.callAll("renderChatLog", this, this.element, {}, {});
    Hooks.callAll("renderChatInput", this, { "#chat-controls": this.#controls, "#chat-message": this.#input }, {});
  }

  _showMode() {
    this.#modes.value = game.settings.get("core", "messageMode");
  }

  async postOne(message) {
    if (!message.visible) return;
    message.logged = true;
    await this.updateMessage(message);
    this.scrollBottom();
  }

  /** Adds, replaces or removes the card, even for a message older than the rendered backlog. */
  async updateMessage(message) {
    const draw = async () => {
      if (!message.visible) return this.#card(message.id)?.remove();
      const card = await message.renderHTML();
      const prior = this.#card(message.id);
      const { scrollHeight, scrollTop, clientHeight } = this.#scroll;
      if (prior) prior.replaceWith(card);
      else this.#log.insertBefore(card, this.#cardAfter(message));
      if (scrollHeight - scrollTop - clientHeight < 2) this.scrollBottom();
    };
    await track(this.#queue.add(draw)).catch(reportError);
  }

  async deleteMessage(id) {
    await track(this.#queue.add(() => this.#card(id)?.remove()));
  }

  scrollBottom() {
    this.#scroll.scrollTop = this.#scroll.scrollHeight;
  }

  async processMessage(given, { speaker = ChatMessage.implementation.getSpeaker() } = {}) {
    const html = given.trim();
    const data = { speaker };
    if (!html || !Hooks.call("chatMessage", this, html, { ...data, user: game.userId })) return undefined;
    const line = html.replace(/^<p>(.*)<\/p>$/s, "$1");
    const options = { messageMode: game.settings.get("core", "messageMode") };
    const [command, entry] = Object.entries(ChatLog.CHAT_COMMANDS).find(([, { rgx }]) => rgx.test(line)) ?? [];
    if (!command && line.startsWith("/")) throw new Error(`${line.split(" ")[0]} is not a valid chat message command.`);
    if (!command) data.content = html;
    else if ((await entry.fn.call(this, command, line.match(entry.rgx), data, options)) === false) return undefined;
    return ChatMessage.create(data, options);
  }

  async #onKey(event) {
    if (event.key !== "Enter" || event.shiftKey) return;
    event.preventDefault();
    const typed = this.#input.value;
    this.#input.value = "";
    try {
      // Foundry's input is a rich text editor, so what was typed arrives as HTML.
      if (typed.trim()) await this.processMessage(h("p", {}, typed).outerHTML);
    } catch (error) {
      this.#input.value = typed;
      ui.notifications.error(escapeHTML(error.message));
    }
  }

  #card(id) {
    return this.#log.querySelector(`:scope > [data-message-id="${id}"]`);
  }

  #cardAfter(message) {
    const ids = [...game.messages.keys()];
    const later = new Set(ids.slice(ids.indexOf(message.id) + 1));
    return [...this.#log.children].find((card) => later.has(card.dataset.messageId)) ?? null;
  }
}
