// What the specs about cards do again and again.
import { expect, forceDice, settled } from "../support/table.ts";
import { button, dialog } from "./cast.ts";
import { fillIn } from "./sheet-actions.ts";

export const d100 = (face) => [100, face];
export const d10 = (...faces) => faces.map((face) => [10, face]);

export const card = (page, id) => page.locator(`#chat [data-message-id="${id}"]`);

/** Rolls with these dice forced, and gives the id of the card. */
export async function roll(page, uuid, name, dice, options = {}) {
  await settled(page);
  await forceDice(page, ...dice);
  return page.evaluate(async (args) => (await game.system.api.roll(...args))?.id, [uuid, name, options]);
}

export function request(gm, uuids, name, options = {}) {
  return gm.evaluate(async (args) => (await game.system.api.request(...args)).id, [uuids, name, options]);
}

/** Opens the roll dialog. */
export async function configure(page, uuid, name) {
  await settled(page);
  await page.evaluate((args) => void game.system.api.roll(...args, { dialog: true }), [uuid, name]);
  return dialog(page);
}

/** Fills in the open dialog by its labels. */
export const fill = (page, values) => fillIn(dialog(page), values);

/** Does something that posts a card with these dice, and gives the card's id. */
export async function posting(page, dice, act) {
  await settled(page);
  const count = await page.evaluate(() => game.messages.size);
  await forceDice(page, ...dice);
  await act();
  await page.waitForFunction((count) => game.messages.size > count, count);
  await settled(page);
  return page.evaluate(() => game.messages.contents.at(-1).id);
}

export const submit = (page, dice) => posting(page, dice, () => button(dialog(page), "Roll").click());

export const answer = (page, id, name, dice) =>
  posting(page, dice, () => button(card(page, id), `Roll for ${name}`).click());

export async function oppose(page, id, dice, values = {}, label = "Oppose") {
  await button(card(page, id), label).click();
  await fill(page, values);
  return submit(page, dice);
}

export async function correct(gm, id, values, dice = []) {
  await forceDice(gm, ...dice);
  await button(card(gm, id), "Correct").click();
  await fill(gm, values);
  await button(dialog(gm), "Correct").click();
  await expect(dialog(gm)).toBeHidden();
}

export const setRule = (gm, key, value) =>
  gm.evaluate(async (args) => void (await game.settings.set("fae-factions", ...args)), [key, value]);

/** Polls the rating of a skill, or of an Attribute given by its key. */
export const expectRating = (page, uuid, name) =>
  expect.poll(() =>
    page.evaluate(
      ([uuid, name]) => {
        const { items, system } = fromUuidSync(uuid);
        return (items.getName(name)?.system ?? system.attributes[name])?.rating;
      },
      [uuid, name],
    ),
  );

/** Updates an actor or message, or the actor's item of this name. With no changes, deletes it. */
export async function change(page, uuid, { item, to } = {}) {
  await page.evaluate(
    async ([uuid, item, to]) => {
      const document = item ? fromUuidSync(uuid).items.getName(item) : fromUuidSync(uuid);
      await (to ? document.update(to) : document.delete());
    },
    [uuid, item, to],
  );
}

export const rollCount = (page) => page.evaluate(() => game.messages.filter(({ isRoll }) => isRoll).length);

/** Puts tokens of an actor on the active scene, unlinked unless they say otherwise, and gives their actors' UUIDs. */
export async function placeTokens(gm, uuid, ...tokens) {
  const uuids = await gm.evaluate(
    async ([uuid, tokens]) => {
      const scene = game.scenes.active ?? (await Scene.implementation.create({ name: "Bog", active: true }));
      const data = tokens.map((token) => ({ actorId: fromUuidSync(uuid).id, actorLink: false, ...token }));
      return (await scene.createEmbeddedDocuments("Token", data)).map(({ actor }) => actor.uuid);
    },
    [uuid, tokens],
  );
  await gm.waitForFunction(() => canvas.ready);
  return uuids;
}

async function markTokens(page, names, mark) {
  await page.waitForFunction((names) => names.every((name) => canvas.scene?.tokens.getName(name)?.object), names);
  await page.evaluate(
    ([names, mark]) => {
      for (const [index, name] of names.entries()) {
        const [token, options] = [canvas.scene.tokens.getName(name).object, { releaseOthers: !index }];
        if (mark === "target") token.setTarget(true, options);
        else token.control(options);
      }
    },
    [names, mark],
  );
}

export const select = (page, ...names) => markTokens(page, names, "select");
export const target = (page, ...names) => markTokens(page, names, "target");

/** Starts a combat's list with every token of the scene. */
export function muster(gm) {
  return gm.evaluate(async () => {
    const combat = await Combat.implementation.create({ active: true });
    const { id: sceneId, tokens } = canvas.scene;
    const entries = tokens.map(({ id: tokenId, actorId, hidden }) => ({ tokenId, actorId, hidden, sceneId }));
    await combat.createEmbeddedDocuments("Combatant", entries);
  });
}
