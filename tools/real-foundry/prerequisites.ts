import { spawnSync } from "node:child_process";
import fs from "node:fs";
import path from "node:path";
import { isFoundryRunning } from "../install/data-folder.js";
import { Refusal } from "../install/refusal.js";
import { readJson } from "../shared/json.ts";

/** The Node.js build, the desktop builds for Windows and Linux, and the macOS app. */
const ENTRIES = ["main.js", "resources/app/main.js", "Contents/Resources/app/main.js"];
const NODE_FOR_V14 = 24;

export const ACTIVATE = "Start Foundry once with this data folder, enter the licence key and accept the agreement.";

export interface Setup {
  foundryFolder: string;
  dataFolder: string;
  node: string;
}

export interface Foundry extends Setup {
  entry: string;
  /** Generation and build, such as "14.367". */
  version: string;
}

/** Finds Foundry's server, or refuses with every step that is still missing. */
export function checkPrerequisites(setup: Setup, minimumVersion = "0"): Foundry {
  const { foundryFolder, dataFolder, node } = setup;
  const entry = ENTRIES.map((file) => path.join(foundryFolder, file)).find((file) => fs.existsSync(file));
  if (!entry) throw new Refusal(`There is no main.js in ${foundryFolder}. Unzip Foundry's Node.js build there.`);
  const { version, neededNode } = readRelease(path.join(path.dirname(entry), "package.json"));

  const missing: string[] = [];
  if (version.localeCompare(minimumVersion, "en", { numeric: true }) < 0) {
    missing.push(`This is Foundry ${version}. Install ${minimumVersion} or later.`);
  }
  if (nodeMajorVersion(node) < neededNode) {
    missing.push(`Foundry needs Node ${neededNode}, which ${node} is not. Install it and name it with --node PATH.`);
  }
  if (!fs.existsSync(path.join(dataFolder, "Config/license.json"))) {
    missing.push(`There is no Config/license.json in ${dataFolder}. ${ACTIVATE}`);
  }
  if (isFoundryRunning(dataFolder)) missing.push(`Foundry is already running in ${dataFolder}. Quit it.`);
  if (missing.length > 0) throw new Refusal(missing.join("\n"));
  return { ...setup, entry, version };
}

function readRelease(packageFile: string): { version: string; neededNode: number } {
  const { version, release } = readJson(packageFile) as { version: string; release?: { node_version?: number } };
  return { version: version.split(".").slice(0, 2).join("."), neededNode: release?.node_version ?? NODE_FOR_V14 };
}

/** Zero for a program that is missing or is not Node. */
function nodeMajorVersion(node: string): number {
  const { error, stdout } = spawnSync(node, ["--version"], { encoding: "utf8" });
  return error ? 0 : Number(/^v(\d+)\./.exec(stdout)?.[1] ?? 0);
}
