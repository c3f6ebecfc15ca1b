import { buildSystem } from "./build/build.ts";
import { command } from "./install/refusal.js";
import { runBrowserSuite } from "./shared/browser.js";

await command(async () => {
  await buildSystem();
  // The suite erases the world at FOUNDRY_URL, so only test:foundry may set that.
  await runBrowserSuite(process.argv.slice(2), { FOUNDRY_URL: undefined });
});
