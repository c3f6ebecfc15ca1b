import { spawn } from "node:child_process";
import { once } from "node:events";
import { errorMessage, Refusal } from "../install/refusal.js";
import { CHECKOUT } from "./paths.js";

/** @typedef {import("node:child_process").SpawnOptions} SpawnOptions */

/** The ways in which a user or a CI runner asks a command to stop. */
export const STOP_SIGNALS = /** @type {const} */ (["SIGINT", "SIGTERM", "SIGHUP"]);

/**
 * Runs a program in the checkout, on our terminal, and refuses to go on unless it succeeds.
 * @param {string} label what to call it if it fails
 * @param {string} program
 * @param {string[]} args
 * @param {SpawnOptions} [options]
 */
export async function run(label, program, args, options) {
  const child = spawn(program, args, { cwd: CHECKOUT, stdio: "inherit", ...options });
  /** @param {NodeJS.Signals} signal */
  const forward = (signal) => child.kill(signal);
  for (const signal of STOP_SIGNALS) process.on(signal, forward);
  try {
    await once(child, "exit");
  } catch (cause) {
    throw new Refusal(`${label} could not start: ${errorMessage(cause)}`, { cause });
  } finally {
    for (const signal of STOP_SIGNALS) process.off(signal, forward);
  }
  if (child.killed) throw new Refusal(`${label} was stopped.`);
  if (child.exitCode !== 0) throw new Refusal(`${label} failed.`);
}

/**
 * Runs the npm that started us. On Windows, `npm` itself is a batch file that only a shell can start.
 * @param {string[]} args
 * @param {SpawnOptions} [options]
 */
export async function npm(args, options) {
  const script = process.env.npm_execpath;
  if (!script) throw new Refusal("Start this through npm, as in `npm start` or `npm test`.");
  await run(`npm ${args.join(" ")}`, process.execPath, [script, ...args], options);
}
