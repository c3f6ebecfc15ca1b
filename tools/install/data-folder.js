import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import { errorCode, errorMessage, Refusal } from "./refusal.js";

/** @typedef {{ platform: string, home: string, env: NodeJS.ProcessEnv }} Machine */

const WHERE_TO_LOOK = 'Foundry shows its "User Data Path" under Configure on the Setup screen.';

/** A running Foundry touches its lock every few seconds; one that crashed leaves the lock behind. */
const LOCK_STALE_AFTER_MS = 15_000;

/**
 * Where Foundry keeps its settings and, unless they say otherwise, its data.
 * @param {Machine} machine
 */
export function defaultDataFolder({ platform, home, env } = thisMachine()) {
  if (platform === "win32") return path.join(env.LOCALAPPDATA || path.join(home, "AppData/Local"), "FoundryVTT");
  if (platform === "darwin") return path.join(home, "Library/Application Support/FoundryVTT");
  return path.join(env.XDG_DATA_HOME || path.join(home, ".local/share"), "FoundryVTT");
}

/**
 * The folder that holds Foundry's `Data`, or undefined if none was given and this machine has no Foundry.
 * @param {string | undefined} given the value of `--data`
 * @param {Machine} [machine]
 */
export function findDataFolder(given, machine) {
  if (given !== undefined) return givenDataFolder(given);
  const folder = defaultDataFolder(machine);
  const optionsFile = path.join(folder, "Config/options.json");
  const dataPath = dataPathIn(optionsFile);
  if (!dataPath) return isDataFolder(folder) ? folder : undefined;

  const moved = path.resolve(folder, dataPath);
  if (isDataFolder(moved)) return moved;
  throw new Refusal(`${optionsFile} points to ${moved}, but Foundry's data is not there. Name it with --data DIR.`);
}

/**
 * Creates nothing, so a mistyped name cannot pass for a successful install.
 * @param {string} given
 */
export function givenDataFolder(given) {
  if (!given) throw new Refusal(`--data needs a folder. ${WHERE_TO_LOOK}`);
  const typed = resolveTyped(given);
  if (!isFolder(typed)) throw new Refusal(`There is no folder ${typed}. ${WHERE_TO_LOOK}`);
  if (isDataFolder(typed)) return typed;

  // Data and Data/systems are easily taken for the data folder.
  const above = typed.replace(/[\\/]Data([\\/]systems)?$/, "");
  if (isDataFolder(above)) return above;
  // An empty folder is one that Foundry has yet to start in, such as a new Docker volume.
  if (fs.readdirSync(typed).length === 0) return typed;
  throw new Refusal(`${typed} is not a Foundry data folder: it has no Data or Config in it. ${WHERE_TO_LOOK}`);
}

/**
 * A path as the user meant it: npm runs scripts in the checkout, and not every shell expands `~`.
 * @param {string} typed
 */
export function resolveTyped(typed) {
  return path.resolve(process.env.INIT_CWD ?? ".", typed.replace(/^~(?=$|[\\/])/, os.homedir));
}

/** @param {string} dataFolder */
export function isFoundryRunning(dataFolder) {
  const lock = fs.statSync(path.join(dataFolder, "Config/options.json.lock"), { throwIfNoEntry: false });
  return lock !== undefined && Date.now() - lock.mtimeMs < LOCK_STALE_AFTER_MS;
}

/** @returns {Machine} */
function thisMachine() {
  return { platform: process.platform, home: os.homedir(), env: process.env };
}

/** @param {string} optionsFile */
function dataPathIn(optionsFile) {
  try {
    // Trimming drops the byte-order mark that Windows editors add.
    const options = /** @type {unknown} */ (JSON.parse(fs.readFileSync(optionsFile, "utf8").trim()));
    const { dataPath } = /** @type {{ dataPath?: unknown }} */ (options);
    return typeof dataPath === "string" ? dataPath : undefined;
  } catch (cause) {
    if (errorCode(cause) === "ENOENT") return undefined;
    const reason = errorMessage(cause);
    throw new Refusal(`Could not read ${optionsFile} (${reason}). Name the data folder with --data DIR.`, { cause });
  }
}

/**
 * Compares names exactly: Windows and macOS would otherwise take any `data` folder for Foundry's.
 * @param {string} folder
 */
function isDataFolder(folder) {
  return isFolder(folder) && fs.readdirSync(folder).some((name) => name === "Data" || name === "Config");
}

/** @param {string} file */
function isFolder(file) {
  return fs.existsSync(file) && fs.statSync(file).isDirectory();
}
