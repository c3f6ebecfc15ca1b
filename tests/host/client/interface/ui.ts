import { button, h } from "../dom.ts";
import { strict } from "../strict.ts";
import { drawTokens, tokenList } from "./canvas.ts";
import { ChatLog } from "./chat.ts";
import { CombatTracker } from "./combat-tracker.ts";
import { Directory } from "./directory.ts";
import { Hotbar } from "./hotbar.ts";
import { notificationList, notifications } from "./notifications.ts";

export const ui = strict("ui", {
  notifications,
  chat: undefined,
  combat: undefined,

  _showChange(documentName) {
    const changed = (...names) => names.includes(documentName);
    if (changed("Actor", "Folder")) ui.actors.render();
    if (changed("Item", "Folder")) ui.items.render();
    if (changed("User", "Macro")) ui.hotbar.render();
    if (changed("Combat", "Combatant")) ui.combat.render();
    if (changed("Scene", "Token", "Actor")) drawTokens();
  },
});

export function applyTheme() {
  const theme = game.settings.get("core", "uiConfig").colorScheme?.applications || "dark";
  document.body.classList.remove("theme-light", "theme-dark");
  document.body.classList.add(`theme-${theme}`);
}

function switchTheme() {
  const applications = document.body.classList.contains("theme-dark") ? "light" : "dark";
  return game.settings.set("core", "uiConfig", { colorScheme: { applications } });
}

export async function drawInterface() {
  const panels = {
    actors: new Directory("Actor"),
    items: new Directory("Item"),
    combat: new CombatTracker(),
    hotbar: new Hotbar(),
    chat: new ChatLog(),
  };
  Object.assign(ui, panels);
  const { actors, items, combat, hotbar, chat } = panels;
  const openSettings = () => game.settings.sheet.render({ force: true });
  const footer = h(
    "footer",
    {},
    h("span", {}, game.user.name),
    button("Settings", openSettings),
    button("Theme", switchTheme),
  );
  document.body.append(
    h(
      "aside",
      { id: "directories", "aria-label": "World" },
      combat.element,
      actors.element,
      items.element,
      tokenList,
      footer,
    ),
    h("aside", { id: "sidebar", "aria-label": "Chat" }, chat.element),
    hotbar.element,
    notificationList,
  );
  applyTheme();
  drawTokens();
  await Promise.all(Object.values(panels).map((panel) => panel.render()));
}
