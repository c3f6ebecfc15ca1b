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
