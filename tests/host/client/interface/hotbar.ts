import { button, dropZone, h } from "../dom.ts";

export class Hotbar {
  element = h("ol", { id: "hotbar" });

  get locked() {
    return game.settings.get("core", "hotbarLock");
  }

  render() {
    this.element.replaceChildren(...Array.from({ length: 10 }, (_, index) => this.#slot(index + 1)));
  }

  #slot(slot) {
    const macro = game.macros.get(game.user.hotbar[slot]);
    const attributes = { class: "slot", "data-slot": slot, ...dropZone((data) => this.#drop(data, slot)) };
    return h("li", attributes, macro ? button(macro.name, () => macro.execute(), { title: macro.name }) : slot);
  }

  /** Listeners are asked before the lock is checked. A document that none claims becomes a macro that opens it. */
  async #drop(data, slot) {
    if (!Hooks.call("hotbarDrop", this, data, slot) || this.locked) return;
    const dropped = await fromUuid(data.uuid);
    if (!dropped) return;
    const command = `(await fromUuid("${dropped.uuid}")).sheet.render({ force: true });`;
    const macro = data.type === "Macro" ? dropped : await Macro.create({ name: dropped.name, type: "script", command });
    await game.user.assignHotbarMacro(macro, slot);
  }
}
