import { setTimeout as sleep } from "node:timers/promises";
import { Refusal } from "../install/refusal.js";
import { ACTIVATE } from "./prerequisites.ts";
import type { Server } from "./server.ts";

const POLL_MS = 250;
const REQUEST_TIMEOUT_MS = 5000;

/** Resolves once a world is active, or says why there is none. */
export async function waitForWorld(server: Server, timeoutMs: number): Promise<void> {
  const refusal = (reason: string): Refusal => new Refusal(`${reason}\n\nFoundry's log ends:\n${server.logTail()}`);
  const deadline = Date.now() + timeoutMs;
  while (!(await isActive(server.url))) {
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

async function isActive(url: string): Promise<boolean> {
  const response = await get(`${url}/api/status`);
  const status = (await response?.json().catch(() => undefined)) as { active?: boolean } | undefined;
  return status?.active === true;
}

async function landingPage(url: string): Promise<string | undefined> {
  const response = await get(url);
  await response?.body?.cancel();
  return response && new URL(response.url).pathname;
}

function get(url: string): Promise<Response | undefined> {
  return fetch(url, { signal: AbortSignal.timeout(REQUEST_TIMEOUT_MS) }).catch(() => undefined);
}
