import { hooks } from "../foundry/hooks.ts";
import { makeButton } from "./dom.ts";
import { attempt } from "./refusal.ts";
import { rulesetWithCommand } from "./rulesets.ts";
import { t } from "./text.ts";

function plainText(html: string): string {
  return new DOMParser().parseFromString(html.replace(/<(br|\/p)\b[^>]*>/g, " "), "text/html").body.textContent.trim();
}

export function listenToChat(): void {
  hooks.on("chatMessage", (_, html) => {
    const [, command = "", words = ""] = /^\/(\w+)(?:\s+(.*))?$/s.exec(plainText(html)) ?? [];
    const ruleset = rulesetWithCommand(command);
    if (ruleset) void attempt(async () => (await import("./commands.ts")).rollWords(ruleset, words, false));
    else if (command.toLowerCase() === "request")
      void attempt(async () => (await import("./commands.ts")).requestWords(words));
    else return true;
    return false;
  });

  hooks.on("renderChatInput", (_, elements) => {
    const controls = elements["#chat-controls"];
    if (!game.user.isGM || !controls || controls.querySelector(".ff-request")) return;
    const button = makeButton(t("FF.Request.Title"), "bullhorn", async () =>
      (await import("./commands.ts")).requestWords(""),
    );
    button.classList.add("ff-request");
    button.title = t("FF.Request.Title");
    controls.append(button);
  });
}
