import { h, iconButton } from "../dom.ts";
import { track } from "../timing.ts";

function row(combatant) {
  const { combat, id, name, initiative } = combatant;
  const states = {
    combatant: true,
    active: combatant === combat.combatant,
    hide: combatant.hidden,
    defeated: combatant.isDefeated,
  };
  const roll = iconButton("dice-d20", "Roll Initiative", () => combat.rollInitiative([id]), {
    "data-action": "rollInitiative",
  });
  const score =
    initiative === null
      ? combatant.isOwner && roll
      : h("span", {}, Number(initiative.toFixed(CONFIG.Combat.initiative.decimals)));
  return h(
    "li",
    {
      class: Object.keys(states)
        .filter((state) => states[state])
        .join(" "),
      "data-combatant-id": id,
    },
    h("div", { class: "token-name" }, h("strong", { class: "name" }, name)),
    h("div", { class: "token-initiative" }, score),
  );
}

function controls(combat) {
  const control = (action, icon, label) => iconButton(icon, label, () => combat[action](), { "data-action": action });
  const nextTurn = control("nextTurn", "forward-step", "Next Turn");
  if (!game.user.isGM) return combat.combatant?.isOwner ? [nextTurn] : [];
  const rolls = [control("rollAll", "users", "Roll All"), control("rollNPC", "users-gear", "Roll NPCs")];
  if (!combat.started) return [...rolls, control("startCombat", "play", "Begin Combat")];
  return [
    ...rolls,
    control("previousRound", "backward", "Previous Round"),
    nextTurn,
    control("nextRound", "forward", "Next Round"),
    control("delete", "stop", "End Combat"),
  ];
}

export class CombatTracker {
  element = h("section", { id: "combat" });
  rendered = true;

  get viewed() {
    return game.combats.active ?? game.combats.contents[0] ?? null;
  }

  async render() {
    await track(Promise.resolve().then(() => this.#draw()));
    return this;
  }

  #draw() {
    const combat = this.viewed;
    this.element.replaceChildren(
      h(
        "header",
        { class: "combat-tracker-header" },
        h("h2", {}, combat?.started ? `Round ${combat.round}` : "Combat"),
      ),
      h("ol", { class: "combat-tracker" }, combat?.turns.filter(({ visible }) => visible).map(row)),
      h("div", { class: "combat-controls" }, combat && controls(combat)),
    );
    Hooks.callAll("renderCombatTracker", this, this.element, { combat }, {});
  }
}
