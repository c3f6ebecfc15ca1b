import { hooks } from "../foundry/hooks.ts";
import { registerBars, registerDocuments, registerModels, registerRoll, registerSheet } from "../foundry/registry.ts";
import type * as Api from "./api.ts";
import { RequestCard } from "./cards/request-card.ts";
import { followThreads } from "./cards/threads.ts";
import { TableCombat } from "./combat/combat.ts";
import { initiativeCardFor } from "./combat/initiative-card.ts";
import { followCombats } from "./combat/tracker.ts";
import { listenToChat } from "./chat-input.ts";
import { TableActor } from "./documents/actor.ts";
import { TableEffect } from "./documents/effect.ts";
import { TableItem } from "./documents/item.ts";
import { TableMessage } from "./documents/message.ts";
import { TableToken } from "./documents/token.ts";
import { acceptHotbarDrops } from "./hotbar.ts";
import { registerLinks } from "./links.ts";
import { FeatureModel, GearModel } from "./models/belongings.ts";
import { addPasteButtons } from "./paste/buttons.ts";
import type { Ruleset } from "./ruleset.ts";
import { rulesets } from "./rulesets.ts";
import { registerSettings } from "./settings.ts";
import { ActorWindow, ItemWindow } from "./sheets/windows.ts";
import { loadPartials } from "./templates.ts";
import { greetNewWorld } from "./welcome.ts";

const SHARED_ITEMS = { gear: GearModel, trait: FeatureModel };

const PARTIALS = [
  ...["control", "field", "icon-button", "add-button"],
  ...["sheet-header", "row-name", "row-tools", "track", "dots", "list-tools", "belongings", "effects", "editor"],
  ...["parts", "dice", "result", "contest", "answer-row"],
  ...["odds", "roll-dialog", "request-dialog", "paste-dialog"],
];

function seat(ruleset: Ruleset): void {
  const { id, actorModel } = ruleset;
  const actorTypes = [`${id}Character`, `${id}Npc`];
  rulesets.push(ruleset);
  registerModels("Actor", Object.fromEntries(actorTypes.map((type) => [type, actorModel])));
  registerModels("Item", ruleset.itemModels);
  registerModels("ChatMessage", { [`${id}Roll`]: ruleset.cardModel, [`${id}Initiative`]: initiativeCardFor(ruleset) });
  registerSheet(Actor, ActorWindow, actorTypes);
  for (const type of actorTypes) registerBars(type, Object.keys(ruleset.tracks));
  registerRoll(ruleset.rollClass);
  ruleset.listen?.();
}

function publishApi(games: Ruleset[]): void {
  const calls: typeof Api = {
    roll: async (...args) => (await import("./api.ts")).roll(...args),
    request: async (...args) => (await import("./api.ts")).request(...args),
  };
  Object.assign(game.system, { api: { ...calls, ...Object.fromEntries(games.map(({ id, rules }) => [id, rules])) } });
}

/** Sets the table for these games. */
export function setTable(...games: Ruleset[]): void {
  hooks.on("init", () => {
    registerDocuments({
      ActiveEffect: TableEffect,
      Actor: TableActor,
      ChatMessage: TableMessage,
      Combat: TableCombat,
      Item: TableItem,
      Token: TableToken,
    });
    registerModels("Item", SHARED_ITEMS);
    registerModels("ChatMessage", { request: RequestCard });
    games.forEach(seat);
    registerSheet(Item, ItemWindow, [SHARED_ITEMS, ...games.map(({ itemModels }) => itemModels)].flatMap(Object.keys));
    loadPartials([...PARTIALS.map((name) => `table/${name}`), ...games.flatMap(({ partials }) => partials)]);
    registerSettings();
    registerLinks();
    publishApi(games);

    followThreads();
    followCombats();
    listenToChat();
    acceptHotbarDrops();
    addPasteButtons();
    greetNewWorld();
  });
}
