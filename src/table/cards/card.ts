import { type Data, Model } from "../../foundry/data.ts";
import { closest, keepKeys } from "../dom.ts";
import type { Party } from "../parties.ts";
import { attempt } from "../refusal.ts";
import type { Order } from "../roll/order.ts";
import type { Ruleset } from "../ruleset.ts";
import { rulesetOf } from "../rulesets.ts";
import { renderTemplate } from "../templates.ts";
import { t } from "../text.ts";
import { keepFocus } from "./focus.ts";

export type Action = (button: HTMLElement, event: MouseEvent) => Promise<unknown>;

export interface Face {
  template: string;
  context: Data;
}

export function notice(key: string, context: Data = {}): Face {
  return { template: "table/notice", context: { ...context, text: t(key) } };
}

export function cardOf(message: ChatMessage | undefined): Card | undefined {
  const system: unknown = message?.system;
  return system instanceof Card ? system : undefined;
}

/** A chat message of ours: a record that each viewer draws for themselves. */
export abstract class Card extends Model<ChatMessage> {
  get ruleset(): Ruleset {
    const ruleset = this.findRuleset();
    if (!ruleset) throw new Error("The card names no game.");
    return ruleset;
  }

  protected findRuleset(): Ruleset | undefined {
    return rulesetOf(this.parent);
  }

  /** Every actor that it names. */
  abstract get cast(): Party[];

  /** What a viewer who may see the message is shown. */
  protected abstract face(): Face;

  /** What everyone else is shown: the same whatever was rolled. */
  protected back(): Face {
    return notice("FF.Card.Private");
  }

  /** What the buttons do, by their `data-act`. */
  protected actions(): Record<string, Action> {
    return {};
  }

  /** Puts an answer on this card's present terms, or refuses it. */
  admit(answer: Order): Order {
    return answer;
  }

  /** Runs on the roller's client once the dice have landed. */
  afterRoll(): Promise<void> {
    return Promise.resolve();
  }

  async draw(content: HTMLElement): Promise<void> {
    const { template, context } = this.#visibleSide();
    content.innerHTML = await renderTemplate(template, context);
    keepFocus(this.parent, content);
    keepKeys(content.querySelectorAll("button, summary"));
    content.addEventListener("click", (event) => {
      const button = closest(event, "button[data-act]");
      // The second click of a double click may land on whichever button took the place of the first.
      if (!button || event.detail > 1) return;
      void attempt(() => this.current.actions()[button.dataset.act ?? ""]?.(button, event));
    });
    content.addEventListener("keydown", (event) => {
      if (event.key === "Enter") closest(event, "input")?.closest("li")?.querySelector("button")?.click();
    });
  }

  /** This card as it is now, since an update can give the message a new model. */
  get current(): this {
    const isThisKind = (card?: Card): card is this => card?.constructor === this.constructor;
    const card = cardOf(this.parent);
    return isThisKind(card) ? card : this;
  }

  #visibleSide(): Face {
    try {
      return this.parent.isContentVisible ? this.face() : this.back();
    } catch {
      // Any client can write anything into a message, and one bad card must not stop the log.
      return notice(this.parent.isContentVisible ? "FF.Card.Unreadable" : "FF.Card.Private");
    }
  }
}
