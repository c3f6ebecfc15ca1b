import { installSystem } from "../install/install.js";
import { readManifest } from "../shared/manifest.ts";
import { STOP_SIGNALS } from "../shared/run.js";
import type { Foundry } from "./prerequisites.ts";
import { startServer, type Server } from "./server.ts";
import { waitForWorld } from "./wait-for-world.ts";
import { createThrowawayWorld } from "./world.ts";

const LAUNCH_TIMEOUT_MS = 90_000;

/** Installs `build`, serves it in a throw-away world while `use` runs, and cleans up however that ends. */
export async function withFoundry(
  foundry: Foundry,
  build: string,
  use: (url: string) => Promise<void>,
  launchTimeoutMs = LAUNCH_TIMEOUT_MS,
): Promise<void> {
  await installSystem(build, foundry.dataFolder);
  const world = createThrowawayWorld(foundry, readManifest(build));
  let server: Server | undefined;
  // Ctrl+C would otherwise end us before the clean-up. Whatever we are waiting for fails once the server is gone.
  const interrupt = (): void => void server?.stop();
  for (const signal of STOP_SIGNALS) process.on(signal, interrupt);
  try {
    server = await startServer(foundry, world.id);
    await waitForWorld(server, world.id, launchTimeoutMs);
    await use(server.url);
  } finally {
    await server?.stop();
    world.remove();
    for (const signal of STOP_SIGNALS) process.off(signal, interrupt);
  }
}
