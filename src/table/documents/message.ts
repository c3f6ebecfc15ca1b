import { cardOf } from "../cards/card.ts";

export class TableMessage extends ChatMessage {
  /** Foundry draws the frame and masks the header; the card fills the rest. */
  override async renderHTML(...args: Parameters<ChatMessage["renderHTML"]>): Promise<HTMLElement> {
    const element = await super.renderHTML(...args);
    const content = element.querySelector<HTMLElement>(".message-content");
    if (content) await cardOf(this)?.draw(content);
    return element;
  }
}
