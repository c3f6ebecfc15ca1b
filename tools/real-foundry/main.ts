import path from "node:path";
import { parseArgs } from "node:util";
import { buildSystem } from "../build/build.ts";
import { givenDataFolder, resolveTyped } from "../install/data-folder.js";
import { command, Refusal } from "../install/refusal.js";
import { runBrowserSuite } from "../shared/browser.js";
import { readManifest } from "../shared/manifest.ts";
import { CHECKOUT, SYSTEM_DIR } from "../shared/paths.js";
import { checkPrerequisites } from "./prerequisites.ts";
import { withFoundry } from "./with-foundry.ts";

const USAGE = `Usage: npm run test:foundry -- --foundry DIR --data DIR [--node PATH] [SPEC...]

  --foundry  where Foundry itself is unzipped
  --data     a data folder kept for testing, in which Foundry has been activated
  --node     the Node that runs Foundry, if it needs a newer one than this`;

await command(async () => {
  const text = { type: "string" } as const;
  const { values, positionals } = parseArgs({
    options: { foundry: text, data: text, node: text },
    allowPositionals: true,
  });
  if (!values.foundry || !values.data) throw new Refusal(USAGE);

  const { node = process.execPath } = values;
  const setup = {
    foundryFolder: resolveTyped(values.foundry),
    dataFolder: givenDataFolder(values.data),
    // A bare name is looked up on PATH.
    node: path.basename(node) === node ? node : resolveTyped(node),
  };
  const foundry = checkPrerequisites(setup, readManifest(CHECKOUT).compatibility?.minimum);
  await buildSystem();
  console.log(`Starting Foundry ${foundry.version} in a throw-away world.`);
  await withFoundry(foundry, SYSTEM_DIR, (url) => runBrowserSuite(positionals, { FOUNDRY_URL: url }));
});
