// The frame of a chat message, and the masking of rolls that the viewer may not see.
import { escapeHTML } from "../../common/objects.ts";
import { TextEditor } from "../applications/text-editor.ts";
import { h, iconButton, withHTML } from "../dom.ts";

async function renderRolls({ rolls }, isPrivate) {
  return (await Promise.all(rolls.map((roll) => roll.render({ isPrivate })))).join("");
}

async function shown(message) {
  const content = await TextEditor.enrichHTML(message.content, {
    secrets: message.speakerActor?.isOwner ?? game.user.isGM,
  });
  const showsRolls = message.isRoll && !withHTML(h("div"), message.content).childElementCount;
  return {
    alias: message.alias,
    flavor: await TextEditor.enrichHTML(message.flavor),
    content: showsRolls ? await renderRolls(message, false) : content,
    recipients: message.whisper.map((id) => game.users.get(id)?.name).join(", "),
  };
}

async function masked(message) {
  const alias = message.author?.name ?? "";
  return { alias, flavor: `${escapeHTML(alias)} rolled in private`, content: await renderRolls(message, true) };
}

export async function renderMessage(message) {
  const { alias, flavor, content, recipients } = await (message.isContentVisible ? shown(message) : masked(message));
  const classes = ["chat-message message flexcol", message.whisper.length && "whisper", message.blind && "blind"];
  const remove =
    game.user.isGM && iconButton("trash", "Delete message", () => message.delete(), { class: "message-delete" });
  return h(
    "li",
    { class: classes.filter(Boolean).join(" "), "data-message-id": message.id },
    h(
      "header",
      { class: "message-header flexrow" },
      h("h4", { class: "message-sender" }, alias),
      h("span", { class: "message-metadata" }, remove),
      recipients ? h("span", { class: "whisper-to" }, `To: ${recipients}`) : null,
      flavor ? withHTML(h("span", { class: "flavor-text" }), flavor) : null,
    ),
    withHTML(h("div", { class: "message-content" }), content),
  );
}
