// How the fixture drives the stand-in. `foundry.ts` has the same members for a real Foundry.
import { startHost } from "../host/server.ts";

export const standIn = {
  open: () => startHost(),

  async join(page, url, username) {
    await page.request.post(`${url}/join`, { form: { username }, maxRedirects: 0 });
    await page.goto(`${url}/game`);
  },

  /** The stand-in shows all of its panels at once. */
  async showTab() {},
  async tidy() {},
  async showSettings() {},

  /** Two readings in a row that are alike, with nothing under way, mean that every page is at rest. */
  async settle(pages) {
    const read = () => Promise.all(pages.map((page) => page.evaluate(() => standInActivity())));
    let before;
    let after = await read();
    do {
      before = after;
      after = await read();
    } while (after.some(({ pending, started }, index) => pending || started !== before[index].started));
  },

  chatInput: (page) => page.locator("#chat-message"),
};
