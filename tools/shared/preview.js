import { defaultDataFolder } from "../install/data-folder.js";
import { SYSTEM_DIR } from "./paths.js";
import { run } from "./run.js";

/**
 * Serves the last build on the stand-in for Foundry, until it is stopped.
 * @param {string[]} args for tests/host/cli.ts
 */
export async function servePreview(args) {
  const host = ["--import", "tsx", "tests/host/cli.ts", "--system", SYSTEM_DIR];
  await run("The preview", process.execPath, [...host, ...args]);
}

/**
 * For a machine with no Foundry.
 * @param {string} [port]
 */
export async function serveDemoInstead(port) {
  console.log(`Found no Foundry in ${defaultDataFolder()}. If its data is elsewhere, add: -- --data DIR`);
  console.log("Serving the development preview instead. Ctrl+C stops it.");
  await servePreview(["--demo", ...(port === undefined ? [] : ["--port", port])]);
}
