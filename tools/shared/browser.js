import fs from "node:fs";
import path from "node:path";
import { Refusal } from "../install/refusal.js";
import { CHECKOUT } from "./paths.js";
import { run } from "./run.js";

const NAMES = ["chromium", "chromium-browser", "google-chrome", "google-chrome-stable", "chrome.exe"];

/**
 * Runs the browser suite, first getting a Chromium if the machine has none.
 * @param {string[]} args for `playwright test`
 * @param {NodeJS.ProcessEnv} [env]
 */
export async function runBrowserSuite(args, env) {
  await ensureBrowser();
  await playwright("The browser suite", ["test", ...args], env);
}

/** Leaves CHROMIUM_PATH naming a browser, or unset if Playwright is to use its own. */
export async function ensureBrowser() {
  const named = process.env.CHROMIUM_PATH;
  if (named && !fs.existsSync(named)) throw new Refusal(`CHROMIUM_PATH names ${named}, which does not exist.`);
  if (named) return;

  if (!chromiumOnPath() && isRootOnDebian()) {
    const env = { ...process.env, DEBIAN_FRONTEND: "noninteractive" };
    await run("apt-get update", "apt-get", ["update", "-qq"], { env });
    await run("Installing Chromium", "apt-get", ["install", "-qq", "--no-install-recommends", "chromium"], { env });
  }
  const found = chromiumOnPath();
  if (found) process.env.CHROMIUM_PATH = found;
  else await playwright("Downloading Chromium (CHROMIUM_PATH can name one instead)", ["install", "chromium"]);
}

function chromiumOnPath() {
  const folders = (process.env.PATH ?? "").split(path.delimiter);
  return NAMES.flatMap((name) => folders.map((folder) => path.resolve(folder, name))).find(fs.existsSync);
}

/** Not Ubuntu, whose `chromium` package only points to a snap. */
function isRootOnDebian() {
  const release = "/etc/os-release";
  return process.getuid?.() === 0 && fs.existsSync(release) && /^ID=debian$/m.test(fs.readFileSync(release, "utf8"));
}

/**
 * @param {string} label
 * @param {string[]} args
 * @param {NodeJS.ProcessEnv} [env]
 */
async function playwright(label, args, env) {
  const cli = path.join(CHECKOUT, "node_modules/@playwright/test/cli.js");
  await run(label, process.execPath, [cli, ...args], { env: { ...process.env, ...env } });
}
