// `npm test` runs on a fresh clone, so this and what it imports use only Node itself.
import { parseArgs } from "node:util";
import { command } from "./install/refusal.js";
import { ensureBrowser } from "./shared/browser.js";
import { ensureDependencies } from "./shared/dependencies.js";
import { npm } from "./shared/run.js";

await command(async () => {
  // Arguments would be ignored, so refuse them: `test:unit` and `test:browser` take filters.
  parseArgs({ options: {} });
  await ensureDependencies();
  await ensureBrowser();
  for (const script of ["lint", "format:check", "typecheck", "test:unit", "test:browser"]) await npm(["run", script]);
  console.log("All checks passed.");
});
