// What a spec does at the table, on either host.
import { expect } from "@playwright/test";
import { realFoundry } from "./foundry.ts";
import { standIn } from "./stand-in.ts";

export const onFoundry = Boolean(process.env.FOUNDRY_URL);
export const driver = onFoundry ? realFoundry : standIn;

export async function ready(page) {
  await page.waitForFunction(() => globalThis.game?.ready, null, { timeout: onFoundry ? 60_000 : 20_000 });
  await driver.tidy(page);
}

export const leftoverDice = (page) => page.evaluate(() => globalThis.forcedDice ?? []);

export async function reload(page) {
  expect(await leftoverDice(page), "forced dice that were never rolled").toEqual([]);
  await page.reload();
  await ready(page);
}

/** Queues the next dice that this page rolls, each as `[faces, face]`. Any after them are random. */
export async function forceDice(page, ...dice) {
  await page.evaluate((queued) => {
    if (!globalThis.forcedDice) {
      const random = CONFIG.Dice.randomUniform;
      globalThis.forcedDice = [];
      CONFIG.Dice.randomUniform = () => {
        const [faces, face] = forcedDice.shift() ?? [];
        return faces ? (faces - face + 0.5) / faces : random();
      };
    }
    forcedDice.push(...queued);
  }, dice);
}

/** Waits until these pages have heard of every finished write, and their own writes and renders are done. */
export const settled = (...pages) => driver.settle(pages);

/** Brings "chat", "combat", "actors" or "items" into view. */
export const showTab = (page, tab) => driver.showTab(page, tab);

export async function say(page, text) {
  await showTab(page, "chat");
  await driver.chatInput(page).fill(text);
  await driver.chatInput(page).press("Enter");
}

export async function setMode(page, mode) {
  await page.evaluate((value) => game.settings.set("core", "messageMode", value), mode);
}

export async function setTheme(page, theme) {
  await page.evaluate((applications) => {
    const config = game.settings.get("core", "uiConfig");
    return game.settings.set("core", "uiConfig", { ...config, colorScheme: { ...config.colorScheme, applications } });
  }, theme);
}

export async function openSettings(page) {
  await page.evaluate(async () => void (await game.settings.sheet.render({ force: true })));
  const form = page.locator("#settings-config");
  await driver.showSettings(form);
  return form;
}

/** Fills in the settings form. A key without a namespace is the system's. */
export async function saveSettings(page, values) {
  const form = await openSettings(page);
  for (const [key, value] of Object.entries(values)) {
    const field = form.locator(`[name="${key.includes(".") ? key : `fae-factions.${key}`}"]`);
    if (typeof value === "boolean") await field.setChecked(value);
    else if (await field.evaluate(({ tagName }) => tagName === "SELECT")) await field.selectOption(String(value));
    else await field.fill(String(value));
  }
  await form.locator("button[type=submit]").click();
  await expect(form).toBeHidden();
}
