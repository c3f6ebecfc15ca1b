import fs from "node:fs";
import path from "node:path";
import { parseArgs } from "node:util";
import { buildSystem, SOURCES } from "./build/build.ts";
import { watchSources } from "./build/watch.ts";
import { findDataFolder, isFoundryRunning } from "./install/data-folder.js";
import { assertInstallable, installedFolder, installSystem } from "./install/install.js";
import { command, errorMessage } from "./install/refusal.js";
import { CHECKOUT, SYSTEM_DIR } from "./shared/paths.js";
import { serveDemoInstead } from "./shared/preview.js";

await command(async () => {
  const { values } = parseArgs({ options: { data: { type: "string" }, port: { type: "string" } } });
  const dataFolder = findDataFolder(values.data);

  await rebuild(dataFolder);
  const stopWatching = watchSources(CHECKOUT, SOURCES, () =>
    rebuild(dataFolder).catch((error: unknown) => console.error(errorMessage(error))),
  );
  console.log("Watching for changes. Reload the browser to see each one.");
  if (!dataFolder) await serveDemoInstead(values.port).finally(stopWatching);
});

async function rebuild(dataFolder: string | undefined): Promise<void> {
  await buildSystem();
  const result = dataFolder ? await deliver(dataFolder) : `Built ${SYSTEM_DIR}`;
  console.log(`${new Date().toLocaleTimeString()} ${result}`);
}

/** A running Foundry has the packs open, so then everything else is copied around them. */
async function deliver(dataFolder: string): Promise<string> {
  const target = installedFolder(dataFolder);
  if (!isFoundryRunning(dataFolder) || !fs.existsSync(target)) {
    return `Installed ${await installSystem(SYSTEM_DIR, dataFolder)}`;
  }
  assertInstallable(dataFolder);
  fs.cpSync(SYSTEM_DIR, target, { recursive: true, filter: (file) => file !== path.join(SYSTEM_DIR, "packs") });
  return `Updated ${target}, except the packs, which a running Foundry locks`;
}
