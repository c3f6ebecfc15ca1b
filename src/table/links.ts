import { registerEnricher } from "../foundry/registry.ts";
import { SYSTEM } from "../foundry/settings.ts";
import { closest } from "./dom.ts";
import { attempt } from "./refusal.ts";
import { rulesets } from "./rulesets.ts";
import { renderTemplate } from "./templates.ts";

const wired = new WeakSet<HTMLElement>();

async function enrich([, command = "", words = "", label]: RegExpMatchArray): Promise<HTMLElement> {
  // A link that hides its Difficulty shows players the trait alone, and leaves the rolling to a request.
  const isSecret = /\shidden\b/i.test(words) && !game.user.isGM;
  const context = isSecret ? { label, isSecret } : { command: command.toLowerCase(), words, label: label ?? words };
  const link = Object.assign(document.createElement("span"), { className: `${SYSTEM} ff-link` });
  link.innerHTML = (await renderTemplate("table/link", { ...context, isGM: game.user.isGM })).trim();
  return link;
}

function follow(event: MouseEvent): void {
  const { command, words = "", request } = closest(event, "button[data-command]")?.dataset ?? {};
  const ruleset = rulesets.find((candidate) => candidate.command === command);
  if (!ruleset || event.detail > 1) return;
  const { shiftKey } = event;
  void attempt(async () => {
    const { requestWords, rollWords } = await import("./commands.ts");
    await (request === undefined ? rollWords(ruleset, words, shiftKey) : requestWords(words, [ruleset], shiftKey));
  });
}

/** Turns `[[/test Sword -10]]`, with an optional `{label}`, into a button. */
export function registerLinks(): void {
  const commands = rulesets.map(({ command }) => command).join("|");
  registerEnricher({
    id: `${SYSTEM}.roll`,
    pattern: new RegExp(String.raw`\[\[/(${commands})\s([^\]]{1,300})\]\](?:\{([^}]{1,300})\})?`, "gi"),
    enricher: enrich,
    onRender(element) {
      if (!wired.has(element)) element.addEventListener("click", follow);
      wired.add(element);
    },
  });
}
