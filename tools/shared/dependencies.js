import fs from "node:fs";
import path from "node:path";
import { Refusal } from "../install/refusal.js";
import { CHECKOUT } from "./paths.js";
import { npm } from "./run.js";

/** @typedef {Record<string, { version?: string, optional?: boolean } | undefined>} Packages */

export async function ensureDependencies() {
  const [major = 0, minor = 0] = process.versions.node.split(".").map(Number);
  if (major < 20 || (major === 20 && minor < 19)) {
    throw new Refusal(`This needs Node 20.19 or later, and you have ${process.versions.node}.`);
  }
  if (!matchesLockFile(CHECKOUT)) await npm(["ci", "--include=dev", "--no-audit", "--no-fund", "--loglevel=error"]);
}

/**
 * Compares the lock file with npm's own record of what it installed, so a manual `npm install` counts too.
 * @param {string} checkout
 */
export function matchesLockFile(checkout) {
  const installed = packagesIn(path.join(checkout, "node_modules/.package-lock.json"));
  return Object.entries(packagesIn(path.join(checkout, "package-lock.json"))).every(([name, locked]) => {
    if (name === "") return true;
    // Optional packages are binaries, of which only this platform's are installed.
    return installed[name] ? installed[name].version === locked?.version : locked?.optional;
  });
}

/**
 * @param {string} lockFile
 * @returns {Packages}
 */
function packagesIn(lockFile) {
  if (!fs.existsSync(lockFile)) return {};
  const lock = /** @type {unknown} */ (JSON.parse(fs.readFileSync(lockFile, "utf8")));
  return /** @type {{ packages: Packages }} */ (lock).packages;
}
