// `npm start` runs on a fresh clone, so this and what it imports use only Node itself.
import { parseArgs } from "node:util";
import { findDataFolder } from "./install/data-folder.js";
import { assertInstallable, installSystem, nextSteps } from "./install/install.js";
import { command } from "./install/refusal.js";
import { ensureDependencies } from "./shared/dependencies.js";
import { SYSTEM_DIR } from "./shared/paths.js";
import { serveDemoInstead } from "./shared/preview.js";
import { npm } from "./shared/run.js";

await command(async () => {
  const { values } = parseArgs({ options: { data: { type: "string" }, port: { type: "string" } } });
  // Refuse before the slow steps.
  const dataFolder = findDataFolder(values.data);
  if (dataFolder) assertInstallable(dataFolder);

  await ensureDependencies();
  await npm(["run", "--silent", "build"]);
  if (dataFolder) console.log(nextSteps(await installSystem(SYSTEM_DIR, dataFolder)));
  else await serveDemoInstead(values.port);
});
