// Measures the built system in Chromium, on the stand-in. Names on the command line pick some of the measures.
import os from "node:os";
import { chromium } from "@playwright/test";
import config from "../../playwright.config.ts";
import { startHost } from "../../tests/host/server.ts";
import { standIn } from "../../tests/support/stand-in.ts";
import { buildSystem } from "../build/build.ts";
import { installKit } from "./kit.ts";
import { log, request } from "./log.ts";
import { paste } from "./paste.ts";
import { clicks, odds } from "./rolls.ts";
import { retention, sheets } from "./sheets.ts";
import { size } from "./size.ts";

const MEASURES = { size, clicks, sheets, log, request, paste, odds, retention };
const wanted = process.argv.slice(2);

await buildSystem();
const browser = await chromium.launch(config.use.launchOptions);
console.log(`Chromium ${browser.version()}, ${os.cpus().length} × ${os.cpus()[0].model}; medians, on the stand-in\n`);

for (const [name, measure] of Object.entries(MEASURES)) {
  if (wanted.length && !wanted.includes(name)) continue;
  const host = await startHost();
  const page = await browser.newPage({ viewport: config.use.viewport });
  page.on("pageerror", (error) => {
    console.error(error);
    process.exitCode = 1;
  });
  // tsx wraps named functions in a helper that the page lacks.
  await page.addInitScript("globalThis.__name = (value) => value;");
  await page.addInitScript(installKit);
  const join = async () => {
    await standIn.join(page, host.url, "Gamemaster");
    await page.waitForFunction(() => globalThis.game?.ready && game.messages.size, null, { timeout: 60_000 });
  };
  await join();
  console.log(name);
  console.table(await measure({ page, host, join }));
  await page.close();
  await host.close();
}
await browser.close();
