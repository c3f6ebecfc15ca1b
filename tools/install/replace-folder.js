import fs from "node:fs";
import path from "node:path";
import { Refusal } from "./refusal.js";

const ABANDONED_AFTER_MS = 60 * 60 * 1000;

/**
 * Replaces `target` with the folder that `fill` writes, or leaves it whole if anything fails.
 * @param {string} target
 * @param {(folder: string) => unknown} fill
 */
export async function replaceFolder(target, fill) {
  // Staged beside the target, since a rename cannot cross disks. Both versions sit one level further down,
  // so what a crash leaves behind has no system.json where Foundry looks for one.
  const prefix = path.join(path.dirname(target), `.${path.basename(target)}-staging-`);
  fs.mkdirSync(path.dirname(target), { recursive: true });
  const staging = fs.mkdtempSync(prefix);
  const [fresh, old] = [path.join(staging, "new"), path.join(staging, "old")];
  try {
    fs.mkdirSync(fresh);
    await fill(fresh);
    if (fs.existsSync(target)) fs.renameSync(target, old);
    fs.renameSync(fresh, target);
  } catch (error) {
    if (fs.existsSync(old)) putBack(old, target);
    discard(staging);
    throw error;
  }
  discard(staging);
  abandonedStagingFolders(prefix).forEach(discard);
}

/**
 * Refuses a target whose replacement would destroy somebody's work.
 * @param {string} target
 * @param {string} checkout the folder that we are running from
 */
export function assertReplaceable(target, checkout) {
  const stats = fs.lstatSync(target, { throwIfNoEntry: false });
  /** @param {string} reason */
  const refusal = (reason) => new Refusal(`Will not replace ${target}: ${reason}. Nothing was changed.`);
  if (stats?.isSymbolicLink()) throw refusal("it is a link. Remove the link to put a copy there");
  if (stats && !stats.isDirectory()) throw refusal("it is a file");
  if (contains(target, checkout)) throw refusal(`it overlaps this checkout, ${checkout}`);
  if (fs.existsSync(path.join(target, ".git"))) throw refusal("it holds a .git, so it may hold unsaved work");
}

/**
 * Whether `inner` is `outer` or lies below it, once links are followed.
 * @param {string} outer
 * @param {string} inner
 */
export function contains(outer, inner) {
  const route = path.relative(realPath(outer), realPath(inner));
  return route.split(path.sep)[0] !== ".." && !path.isAbsolute(route);
}

/**
 * @param {string} file which need not exist yet
 * @returns {string}
 */
function realPath(file) {
  if (fs.existsSync(file)) return fs.realpathSync.native(file);
  const parent = path.dirname(file);
  return parent === file ? file : path.join(realPath(parent), path.basename(file));
}

/**
 * @param {string} old
 * @param {string} target
 */
function putBack(old, target) {
  try {
    fs.renameSync(old, target);
  } catch (cause) {
    throw new Refusal(`Could not replace ${target}, nor put the old version back. It is in ${old}.`, { cause });
  }
}

/**
 * Recent ones are spared: they may belong to a run that is still going.
 * @param {string} prefix
 */
function abandonedStagingFolders(prefix) {
  const parent = path.dirname(prefix);
  const cutoff = Date.now() - ABANDONED_AFTER_MS;
  return fs
    .readdirSync(parent)
    .map((name) => path.join(parent, name))
    .filter((folder) => folder.startsWith(prefix))
    .filter((folder) => (fs.statSync(folder, { throwIfNoEntry: false })?.mtimeMs ?? Infinity) < cutoff);
}

/** @param {string} folder */
function discard(folder) {
  try {
    fs.rmSync(folder, { recursive: true, force: true, maxRetries: 3 });
  } catch {
    console.warn(`Could not remove ${folder}. It is safe to delete.`);
  }
}
