// Nothing is drawn. Tokens are a list that can be controlled and targeted.
import { button, h, iconButton } from "../dom.ts";
import { strict } from "../strict.ts";

const placeables = new WeakMap();
const controlled = new Set();

export const tokenList = h("section", { id: "tokens" });

class Token {
  constructor(document) {
    this.document = document;
  }

  get id() {
    return this.document.id;
  }

  get name() {
    return this.document.name;
  }

  get actor() {
    return this.document.actor;
  }

  get isOwner() {
    return this.document.isOwner;
  }

  get visible() {
    return !this.document.hidden || game.user.isGM;
  }

  get controlled() {
    return controlled.has(this);
  }

  get isTargeted() {
    return game.user.targets.has(this);
  }

  control({ releaseOthers = true } = {}) {
    if (releaseOthers) for (const other of controlled) if (other !== this) other.release();
    if (this.isOwner) this.#mark(controlled, true, "controlToken");
    return this.controlled;
  }

  release() {
    this.#mark(controlled, false, "controlToken");
    return true;
  }

  setTarget(targeted = true, { releaseOthers = true } = {}) {
    const { targets } = game.user;
    if (releaseOthers)
      for (const other of targets) if (other !== this) other.setTarget(false, { releaseOthers: false });
    this.#mark(targets, targeted, "targetToken", game.user);
  }

  #mark(set, state, hook, ...leading) {
    if (set.has(this) === state) return;
    if (state) set.add(this);
    else set.delete(this);
    drawTokens();
    Hooks.callAll(hook, ...leading, this, state);
  }
}

export function placeableFor(document) {
  if (!placeables.has(document)) placeables.set(document, new Token(document));
  return placeables.get(document);
}

export const canvas = strict("canvas", {
  get scene() {
    return game.scenes.active ?? null;
  },
  get ready() {
    return Boolean(this.scene);
  },
  tokens: strict("canvas.tokens", {
    get placeables() {
      return canvas.scene?.tokens.map(placeableFor) ?? [];
    },
    get controlled() {
      return [...controlled].filter((token) => token.document.parent === canvas.scene);
    },
    get: (id) => canvas.scene?.tokens.get(id)?.object,
    releaseAll: () => controlled.forEach((token) => token.release()),
  }),
});

export async function placeToken(actor) {
  const scene = canvas.scene ?? (await Scene.create({ name: "Scene", active: true }));
  await scene.createEmbeddedDocuments("Token", [await actor.getTokenDocument()]);
}

async function joinCombat({ id: tokenId, actorId, hidden, parent, combatant }) {
  const combat = game.combat ?? (await Combat.create({ active: true }));
  if (!combatant) await combat.createEmbeddedDocuments("Combatant", [{ tokenId, actorId, hidden, sceneId: parent.id }]);
}

function row(token) {
  const toggle = () => (token.controlled ? token.release() : token.control({ releaseOthers: false }));
  return h(
    "li",
    { "data-token-id": token.id },
    button(token.name, toggle, { class: "entry-name", "aria-pressed": String(token.controlled) }),
    iconButton("bullseye", "Target", () => token.setTarget(!token.isTargeted), {
      "aria-pressed": String(token.isTargeted),
    }),
    token.isOwner && iconButton("user", "Open sheet", () => token.actor?.sheet.render({ force: true })),
    game.user.isGM && iconButton("shield", "Add to combat", () => joinCombat(token.document)),
  );
}

export function drawTokens() {
  const tokens = canvas.tokens.placeables.filter(({ visible }) => visible);
  tokenList.replaceChildren(h("h2", {}, "Tokens"), h("ol", {}, tokens.map(row)));
}
