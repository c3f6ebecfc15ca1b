import { buildSystem } from "./build/build.ts";
import { command } from "./install/refusal.js";
import { runBrowserSuite } from "./shared/browser.js";

await command(async () => {
  await buildSystem();
  await runBrowserSuite(process.argv.slice(2));
});
