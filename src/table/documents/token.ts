import { countsHarm } from "./actor.ts";

export class TableToken extends TokenDocument {
  override getBarAttribute(
    ...args: Parameters<TokenDocument["getBarAttribute"]>
  ): ReturnType<TokenDocument["getBarAttribute"]> {
    const bar = super.getBarAttribute(...args);
    if (bar?.type !== "bar" || !countsHarm(this.actor, bar.attribute)) return bar;
    return { ...bar, value: bar.max - bar.value };
  }
}
