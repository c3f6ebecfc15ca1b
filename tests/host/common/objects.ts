// The object helpers that Foundry publishes as `foundry.utils`, shared by the server and the page.

export const isPlain = (value) => value?.constructor === Object;

export function isEmpty(value) {
  if (value === undefined || value === null) return true;
  if (Array.isArray(value)) return !value.length;
  if (value instanceof Set || value instanceof Map) return !value.size;
  return isPlain(value) && !Object.keys(value).length;
}

export const mapValues = (object, change) =>
  Object.fromEntries(Object.entries(object).map(([key, value]) => [key, change(value, key)]));

/** Class instances are handed on as they are. */
export function deepClone(value) {
  if (Array.isArray(value)) return value.map(deepClone);
  return isPlain(value) ? mapValues(value, deepClone) : value;
}

export function equals(a, b) {
  const comparable = (isPlain(a) && isPlain(b)) || (Array.isArray(a) && Array.isArray(b));
  if (!comparable) return a === b;
  return Object.keys({ ...a, ...b }).every((key) => equals(a[key], b[key]));
}

export function getProperty(object, path) {
  if (!path || !object) return undefined;
  if (path in object) return object[path];
  return path.split(".").reduce((target, key) => (typeof target === "object" ? target?.[key] : undefined), object);
}

export const hasProperty = (object, path) => getProperty(object, path) !== undefined;

export function setProperty(object, path, value) {
  const keys = path.split(".");
  if (keys.some((key) => ["__proto__", "constructor", "prototype"].includes(key))) return false;
  const last = keys.pop();
  const target = keys.reduce((parent, key) => (parent[key] ??= {}), object);
  const changed = target[last] !== value;
  target[last] = value;
  return changed;
}

export function expandObject(value) {
  if (Array.isArray(value)) return value.map(expandObject);
  if (!isPlain(value)) return value;
  const expanded = {};
  for (const [path, inner] of Object.entries(value)) setProperty(expanded, path, expandObject(inner));
  return expanded;
}

export function mergeObject(original, other = {}, options = {}) {
  const { inplace = true, overwrite = true, insertKeys = true, recursive = true } = options;
  const target = inplace ? original : deepClone(original);
  for (const [key, value] of Object.entries(expandObject(other))) {
    if (recursive && isPlain(value) && isPlain(target[key])) mergeObject(target[key], value, { overwrite });
    else if (key in target ? overwrite : insertKeys) target[key] = value;
  }
  return target;
}

export function randomID(length = 16) {
  const letters = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789";
  return Array.from(crypto.getRandomValues(new Uint32Array(length)), (n) => letters[n % letters.length]).join("");
}

const ENTITIES = { "&": "&amp;", "<": "&lt;", ">": "&gt;", '"': "&quot;", "'": "&#x27;" };

export const escapeHTML = (text) => String(text).replace(/[&<>"']/g, (character) => ENTITIES[character]);
