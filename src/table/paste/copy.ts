import type { Window } from "../../foundry/windows.ts";
import { ask } from "../dialogs/ask.ts";
import { modelsOf, TraitModel } from "../models/item.ts";
import { inform } from "../refusal.ts";
import { rulesetOf } from "../rulesets.ts";
import { naming, t } from "../text.ts";

/** Shows an actor as a block of text that pastes back the same. */
export async function copy(actor: Actor, opener: Window): Promise<void> {
  const ruleset = rulesetOf(actor);
  if (!ruleset) return;
  const { text, leftOut } = (await ruleset.paster()).copy(actor);
  const others = actor.items.filter((item) => !modelsOf([item], TraitModel).length);
  const note = [...naming("FF.Paste.LeftOut", leftOut), ...naming("FF.Paste.OnlyTraits", others)];
  await ask(
    {
      title: t("FF.Paste.Copy"),
      button: t("FF.Paste.ToClipboard"),
      game: ruleset.id,
      width: 560,
      view: () => ({ body: "ff/table/paste-dialog", content: text, readonly: true, text: note }),
      async submit() {
        await game.clipboard.copyPlainText(text);
        inform(t("FF.Paste.Copied", { name: actor.name }));
      },
    },
    opener,
  );
}
