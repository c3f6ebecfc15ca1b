// How the fixture drives the stand-in. `foundry.ts` has the same members for a real Foundry.
import { startHost } from "../host/server.ts";

/** The system's scripts that each page has asked for since it loaded. */
const scripts = new WeakMap();

function followScripts(page) {
  if (scripts.has(page)) return;
  scripts.set(page, new Set());
  page.on("request", (request) => {
    if (request.isNavigationRequest()) scripts.get(page).clear();
    else if (/\/systems\/.*\.js$/.test(request.url())) scripts.get(page).add(request.url());
  });
}

/** What a page has under way, once the scripts that load on first use have run. */
async function activityOf(page) {
  const urls = [...scripts.get(page)];
  const { pending, started } = await page.evaluate(
    (urls) => Promise.all(urls.map((url) => import(url))).then(standInActivity),
    urls,
  );
  return { pending, started: started + scripts.get(page).size };
}

export const standIn = {
  open: () => startHost(),

  async join(page, url, username) {
    followScripts(page);
    await page.request.post(`${url}/join`, { form: { username }, maxRedirects: 0 });
    await page.goto(`${url}/game`);
  },

  /** The stand-in shows all of its panels at once. */
  async showTab() {},
  async tidy() {},
  async showSettings() {},

  /** Two readings in a row that are alike, with nothing under way, mean that every page is at rest. */
  async settle(pages) {
    const read = () => Promise.all(pages.map(activityOf));
    let before;
    let after = await read();
    do {
      before = after;
      after = await read();
    } while (after.some(({ pending, started }, index) => pending || started !== before[index].started));
  },

  chatInput: (page) => page.locator("#chat-message"),
};
