import { setTimeout as sleep } from "node:timers/promises";
import { Refusal } from "../install/refusal.js";
import { ACTIVATE } from "./prerequisites.ts";
import type { Server } from "./server.ts";

const POLL_MS = 250;
const REQUEST_TIMEOUT_MS = 5000;

/** Resolves once our world is active, or says why it is not. */
export async function waitForWorld(server: Server, worldId: string, timeoutMs: number): Promise<void> {
  const refusal = (reason: string): Refusal => new Refusal(`${reason}\n\nFoundry's log ends:\n${server.logTail()}`);
  const deadline = Date.now() + timeoutMs;
  for (;;) {
    const active = await activeWorld(server.url);
    if (active === worldId) return;
    // The suite erases the world that it runs in.
    if (active) throw refusal(`Foundry launched the world "${active}", not ours. Clear its Default World setting.`);

    const page = await landingPage(server.url);
    if (server.hasStopped()) throw refusal("Foundry stopped before the test world was ready.");
    if (page === "/license") throw refusal(`Foundry asks for its licence. ${ACTIVATE}`);
    // Foundry may show /setup or /auth while it is still launching the world, so those are given time.
    if (Date.now() > deadline) {
      const state = page ? `shows ${page} instead of launching the test world` : `does not answer at ${server.url}`;
      throw refusal(`Foundry ${state}. Check that Config/options.json sets no SSL certificate or route prefix.`);
    }
    await sleep(POLL_MS);
  }
}

async function activeWorld(url: string): Promise<string | undefined> {
  const response = await get(`${url}/api/status`);
  const status = (await response?.json().catch(() => undefined)) as { active?: boolean; world?: string } | undefined;
  return status?.active ? status.world : undefined;
}

async function landingPage(url: string): Promise<string | undefined> {
  const response = await get(url);
  await response?.body?.cancel();
  return response && new URL(response.url).pathname;
}

function get(url: string): Promise<Response | undefined> {
  return fetch(url, { signal: AbortSignal.timeout(REQUEST_TIMEOUT_MS) }).catch(() => undefined);
}
