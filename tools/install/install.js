import fs from "node:fs";
import path from "node:path";
import { isFoundryRunning } from "./data-folder.js";
import { errorCode, errorMessage, Refusal } from "./refusal.js";
import { assertReplaceable, contains, replaceFolder } from "./replace-folder.js";

export const SYSTEM_ID = "fae-factions";

/** The checkout, or the unpacked npm package. */
export const PACKAGE_ROOT = path.resolve(import.meta.dirname, "../..");

/** @type {Record<string, string>} */
const ADVICE = {
  // Windows gives either of the first two while Foundry has a compendium open.
  EBUSY: "Quit Foundry, which locks open compendiums, and try again.",
  EPERM: "Quit Foundry, which locks open compendiums, and check that you may write there.",
  EACCES: "Run this as the user that Foundry runs as.",
  ENOSPC: "The disk is full.",
};

/** @param {string} dataFolder */
export function installedFolder(dataFolder) {
  return path.join(dataFolder, "Data", "systems", SYSTEM_ID);
}

/**
 * Puts a build into a Foundry data folder, changing nothing else there, and returns where it went.
 * @param {string} build
 * @param {string} dataFolder
 * @param {string} [checkout]
 */
export async function installSystem(build, dataFolder, checkout = PACKAGE_ROOT) {
  const target = installedFolder(dataFolder);
  if (!fs.existsSync(path.join(build, "system.json"))) {
    throw new Refusal(`There is no built system in ${build}. Run \`npm run build\` first.`);
  }
  assertInstallable(dataFolder, checkout);
  // Linux and macOS would let us swap an open database, and Foundry would then write into the new one.
  if (isFoundryRunning(dataFolder) && fs.existsSync(path.join(target, "packs"))) {
    throw new Refusal(`Foundry is running and may have the compendiums in ${target} open. Quit it and try again.`);
  }
  try {
    await replaceFolder(target, (folder) => fs.cpSync(build, folder, { recursive: true }));
  } catch (cause) {
    if (!errorCode(cause)) throw cause;
    const lines = [`Could not install into ${target}. Nothing was changed.`, errorMessage(cause)];
    throw new Refusal([...lines, ADVICE[errorCode(cause)] ?? ""].join("\n").trim(), { cause });
  }
  return target;
}

/**
 * @param {string} dataFolder
 * @param {string} [checkout]
 */
export function assertInstallable(dataFolder, checkout = PACKAGE_ROOT) {
  const target = installedFolder(dataFolder);
  assertReplaceable(target, checkout);
  if (contains(checkout, target)) {
    throw new Refusal(`Will not install into ${target}: it overlaps this checkout, ${checkout}. Nothing was changed.`);
  }
}

/** @param {string} target */
export function nextSteps(target) {
  return [
    `Installed Fae Domains & Factions in ${target}`,
    'Start or restart Foundry v14, then choose "Fae Domains & Factions" as the game system of a new world.',
    "Worlds that already use it get this version when they next launch.",
  ].join("\n");
}
