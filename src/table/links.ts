import { registerEnricher } from "../foundry/registry.ts";
import { SYSTEM } from "../foundry/settings.ts";
import { closest, keepKeys } from "./dom.ts";
import { attempt } from "./refusal.ts";
import { rulesets } from "./rulesets.ts";
import { renderTemplate } from "./templates.ts";

const wired = new WeakSet<HTMLElement>();

async function enrich([, command = "", words = "", label]: RegExpMatchArray): Promise<HTMLElement> {
  // A link that hides its Difficulty shows players its label alone, and leaves the rolling to a request.
  const hides = /.hidden/i.test(words) && (await import("./commands.ts")).hidesDifficulty(command, words);
  const { isGM } = game.user;
  const context =
    hides && !isGM
      ? { label, isSecret: true }
      : { command: command.toLowerCase(), words, label: label ?? words, hides, isGM };
  const link = Object.assign(document.createElement("span"), { className: `${SYSTEM} ff-link` });
  link.innerHTML = (await renderTemplate("table/link", context)).trim();
  keepKeys(link.querySelectorAll("button"));
  return link;
}

function follow(event: MouseEvent): void {
  // An event forgets its path once it has been handled.
  const button = closest(event, "button[data-command]");
  if (button && event.detail < 2) void attempt(async () => (await import("./commands.ts")).followLink(button, event));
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
