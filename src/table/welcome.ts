import { create, idOf } from "../foundry/documents.ts";
import { hooks } from "../foundry/hooks.ts";
import { readSetting, registerSetting, writeSetting } from "../foundry/settings.ts";
import { attempt } from "./refusal.ts";
import { renderTemplate } from "./templates.ts";
import { t } from "./text.ts";

async function greet(): Promise<void> {
  await writeSetting("greeted", true);
  const whisper = game.users.filter(({ isGM }) => isGM).map(idOf);
  const content = await renderTemplate("table/welcome", {});
  await create("ChatMessage", [{ content, whisper, speaker: { alias: t("FF.Title") } }]);
}

/** Shows a new world's GM the first steps, once. */
export function greetNewWorld(): void {
  registerSetting("greeted", { config: false, type: Boolean, default: false });
  hooks.on("ready", () => {
    if (game.users.activeGM?.isSelf && !readSetting("greeted")) void attempt(greet);
  });
}
