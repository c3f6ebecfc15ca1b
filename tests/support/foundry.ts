// How the fixture drives a licensed Foundry at FOUNDRY_URL. It ERASES that world before each test.
// These steps follow public accounts of v14 and have not been run.

const SYSTEM_ID = "fae-factions";
const ROLES = { Assistant: 3, Player1: 1, Player2: 1, Player3: 1 };
const QUIET_TIME = 750;

async function resetWorld({ roles, systemId }) {
  for (const collection of [
    game.combats,
    game.messages,
    game.scenes,
    game.macros,
    game.actors,
    game.items,
    game.folders,
  ]) {
    await collection.documentClass.deleteDocuments([...collection.keys()]);
  }
  for (const setting of game.settings.storage.get("world").filter(({ key }) => key.startsWith(`${systemId}.`))) {
    await setting.delete();
  }
  for (const [name, role] of Object.entries(roles)) if (!game.users.getName(name)) await User.create({ name, role });
  for (const user of game.users) await user.update({ character: null, hotbar: _replace({}) });
}

export const realFoundry = {
  async open(browser) {
    const url = process.env.FOUNDRY_URL.replace(/\/$/, "");
    const page = await browser.newPage();
    await this.join(page, url, "Gamemaster");
    await page.waitForFunction(() => globalThis.game?.ready, null, { timeout: 60_000 });
    await page.evaluate(resetWorld, { roles: ROLES, systemId: SYSTEM_ID });
    await page.close();
    return { url, async close() {} };
  },

  async join(page, url, username) {
    await page.goto(`${url}/join`);
    if (!page.url().endsWith("/join")) throw new Error(`No world is running: Foundry went to ${page.url()}.`);
    const field = page.locator("input[name=username]");
    await field.fill(username);
    // A click on the button is reported not to submit on 14.367.
    await field.evaluate((input) => input.form.requestSubmit());
    await page.waitForURL("**/game", { timeout: 60_000 });
  },

  async showTab(page, tab) {
    await page.evaluate((name) => {
      ui.sidebar.expand();
      ui.sidebar.changeTab(name, "primary");
    }, tab);
  },

  /** Tours and the first-visit user window would swallow clicks. */
  async tidy(page) {
    await page.evaluate(async () => {
      foundry.nue.Tour.activeTour?.exit();
      ui.notifications.clear();
      await game.user.sheet.close();
    });
    await this.showTab(page, "chat");
  },

  async showSettings(form) {
    await form.locator("[data-action=tab][data-tab=system]").click();
  },

  async settle([page]) {
    await page.waitForTimeout(QUIET_TIME);
  },

  chatInput: (page) => page.locator("#chat-message [contenteditable=true], textarea#chat-message"),
};
