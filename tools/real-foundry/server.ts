import { spawn } from "node:child_process";
import { once } from "node:events";
import { createServer, type AddressInfo } from "node:net";
import type { Foundry } from "./prerequisites.ts";

const LOOPBACK_ONLY = new URL("loopback-only.js", import.meta.url).href;
const KILL_AFTER_MS = 15_000;
const LOG_TAIL_LENGTH = 2000;

export interface Server {
  url: string;
  hasStopped: () => boolean;
  logTail: () => string;
  stop: () => Promise<void>;
}

export async function startServer({ node, entry, dataFolder }: Foundry, worldId: string): Promise<Server> {
  const port = await freePort();
  const options = [`--dataPath=${dataFolder}`, `--port=${port}`, `--world=${worldId}`, "--noupnp", "--noupdate"];
  const child = spawn(node, ["--import", LOOPBACK_ONLY, entry, ...options], { stdio: ["ignore", "pipe", "pipe"] });
  let log = "";
  for (const stream of [child.stdout, child.stderr]) {
    stream.setEncoding("utf8").on("data", (text: string) => (log = (log + text).slice(-LOG_TAIL_LENGTH)));
  }
  await once(child, "spawn");
  const exited = once(child, "exit");

  return {
    url: `http://127.0.0.1:${port}`,
    hasStopped: () => child.exitCode !== null || child.signalCode !== null,
    logTail: () => log.trim(),
    async stop() {
      child.kill();
      const timer = setTimeout(() => child.kill("SIGKILL"), KILL_AFTER_MS);
      await exited;
      clearTimeout(timer);
    },
  };
}

async function freePort(): Promise<number> {
  const probe = createServer().listen(0, "127.0.0.1");
  await once(probe, "listening");
  const { port } = probe.address() as AddressInfo;
  await once(probe.close(), "close");
  return port;
}
