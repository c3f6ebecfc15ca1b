// The fixture for every browser spec: an empty world, and a page for each user that the spec names.
import { test as base, expect } from "@playwright/test";
import { driver, leftoverDice, onFoundry, ready, reload } from "./actions.ts";

export { expect };
export {
  forceDice,
  onFoundry,
  openSettings,
  reload,
  saveSettings,
  say,
  setMode,
  setTheme,
  settled,
  showTab,
} from "./actions.ts";

const matches = (problem, pattern) => (typeof pattern === "string" ? problem.includes(pattern) : pattern.test(problem));

function watch(page, name, problems) {
  page.on("pageerror", (error) => problems.push(`${name}: ${error.stack ?? error.message}`));
  page.on("console", (message) => {
    const deprecated = message.type() === "warning" && /deprecat/i.test(message.text());
    if (deprecated || message.type() === "error")
      problems.push(`${name}: ${message.text()} (${message.location().url})`);
  });
}

const seat =
  (name) =>
  async ({ join }, use) =>
    use(await join(name));

export const test = base.extend({
  table: async ({ browser }, use) => {
    const server = await driver.open(browser);
    const table = { server, pages: [], contexts: [], problems: [], expected: [] };
    await use(table);

    const open = table.pages.filter((page) => !page.isClosed());
    const leftovers = await Promise.all(open.map(leftoverDice));
    const { problems, expected } = table;
    const unexpected = problems.filter((problem) => !expected.some((pattern) => matches(problem, pattern)));
    const missing = expected.filter((pattern) => !problems.some((problem) => matches(problem, pattern)));
    await Promise.all(table.contexts.map((context) => context.close()));
    await server.close();
    expect.soft(unexpected, "errors in the browser").toEqual([]);
    expect.soft(missing, "expected errors that never came").toEqual([]);
    expect.soft(leftovers.flat(), "forced dice that were never rolled").toEqual([]);
  },

  /** Joins by user name in a browser of its own, for arriving late or coming back. */
  join: async ({ browser, table }, use) => {
    await use(async (name) => {
      const context = await browser.newContext();
      const page = await context.newPage();
      table.contexts.push(context);
      table.pages.push(page);
      watch(page, name, table.problems);
      await driver.join(page, table.server.url, name);
      await ready(page);
      return page;
    });
  },

  /** Declares an error, by text or pattern, that this test must cause. Any other fails it. */
  expectError: async ({ table }, use) => {
    await use((pattern) => void table.expected.push(pattern));
  },

  /** What only the stand-in can do. A spec that names it is skipped on a real Foundry. */
  host: async ({ table }, use, testInfo) => {
    testInfo.skip(onFoundry, "Needs control of the server.");
    const { url, dump, delayWrites, refuseWrites } = table.server;
    async function load(world) {
      table.server.load(world);
      await Promise.all(table.pages.filter((page) => !page.isClosed()).map(reload));
    }
    await use({ url, dump, load, delayWrites, refuseWrites });
  },

  gm: seat("Gamemaster"),
  assistant: seat("Assistant"),
  player1: seat("Player1"),
  player2: seat("Player2"),
  player3: seat("Player3"),
});
