import { command } from "../install/refusal.js";
import { SYSTEM_DIR } from "../shared/paths.js";
import { buildSystem } from "./build.ts";

await command(async () => {
  const { id, version } = await buildSystem();
  console.log(`Built ${id} ${version} in ${SYSTEM_DIR}`);
});
