// The characters that the specs play with, and the places where they look.
import { expect, forceDice, settled } from "../support/table.ts";

export const faeSkill = (name, base, attribute = "strength", system = {}) => ({
  name,
  type: "faeSkill",
  system: { base, attribute, ...system },
});

export const faeActor = (name, attributes, items, type = "faeCharacter") => ({
  name,
  type,
  system: { attributes: Object.fromEntries(Object.entries(attributes).map(([key, base]) => [key, { base }])) },
  items,
});

/** One Attribute > Talent > Skill branch, each given as `[name, value]`. */
export const branch = ([attribute, rating], [talent, talentRating], [skill, dots]) => [
  { name: attribute, type: "factionsAttribute", system: { rating } },
  { name: talent, type: "factionsTalent", system: { rating: talentRating, attribute: attribute.toLowerCase() } },
  { name: skill, type: "factionsSkill", system: { dots, talent: talent.toLowerCase() } },
];

export const factionsActor = (name, items, type = "factionsCharacter") => ({ name, type, items });

/** Sword MCS 35. */
export const BRUTUS = faeActor("Brutus", { strength: 63, luck: 37 }, [faeSkill("Sword", 25)]);
/** Sword MCS 51. */
export const MAREN = faeActor("Maren", { strength: 55, luck: 34 }, [faeSkill("Sword", 42)]);
/** Notice 5 + 2d10. */
export const NIX = factionsActor("Nix", branch(["Awareness", 3], ["Sensory", 2], ["Notice", 2]));
/** Notice 6 + 2d10. */
export const ODILE = factionsActor("Odile", branch(["Awareness", 4], ["Sensory", 2], ["Notice", 2]));

/** Creates an actor with access by user name, such as `{ Player1: "OWNER" }`, and gives its UUID. */
export async function createActor(gm, data, access = {}) {
  const uuid = await gm.evaluate(
    async ([data, access]) => {
      const levels = Object.entries(access).map(([name, level]) => [
        game.users.getName(name).id,
        CONST.DOCUMENT_OWNERSHIP_LEVELS[level],
      ]);
      return (await CONFIG.Actor.documentClass.create({ ...data, ownership: Object.fromEntries(levels) })).uuid;
    },
    [data, access],
  );
  await settled(gm);
  return uuid;
}

/** Opens the sheet of the document with this UUID, once it has reached the page, and gives its window. */
export async function openSheet(page, uuid) {
  await settled(page);
  const id = await page.evaluate(async (uuid) => (await fromUuidSync(uuid).sheet.render({ force: true })).id, uuid);
  return page.locator(`[id="${id}"]`);
}

export const closeSheet = (page, uuid) =>
  page.evaluate(async (uuid) => void (await fromUuidSync(uuid).sheet.close()), uuid);

export const button = (scope, name) => scope.getByRole("button", { name, exact: true });
export const dialog = (page) => page.locator(".application.ff-dialog").last();
export const cards = (page) => page.locator("#chat .chat-message:has(.ff-card:not(.ff-welcome))");
export const notifications = (page) => page.locator("#notifications .notification");

/** Clicks a trait's name with these dice forced, and gives the new card. */
export async function clickRoll(sheet, name, ...dice) {
  const page = sheet.page();
  const before = await cards(page).count();
  await forceDice(page, ...dice);
  await button(sheet, name).click();
  await expect(cards(page)).toHaveCount(before + 1);
  return cards(page).nth(before);
}
