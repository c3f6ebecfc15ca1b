import { strict } from "./strict.ts";

const REMOVED = ["renderChatMessage", "getChatLogEntryContext"];

let listeners = [];
let lastId = 0;

function on(hook, callback, { once = false } = {}) {
  if (REMOVED.includes(hook)) throw new Error(`The ${hook} hook is deprecated or removed in Foundry v14.`);
  listeners.push({ hook, callback, once, id: ++lastId });
  return lastId;
}

function off(hook, which) {
  listeners = listeners.filter((entry) => entry.hook !== hook || (entry.id !== which && entry.callback !== which));
}

function run({ hook, callback, once, id }, args) {
  if (once) off(hook, id);
  try {
    return callback(...args);
  } catch (error) {
    console.error(`Error thrown in a listener for the ${hook} hook:`, error);
  }
}

const listenersOf = (hook) => listeners.filter((entry) => entry.hook === hook);

export const Hooks = strict("Hooks", {
  on,
  off,
  once: (hook, callback) => on(hook, callback, { once: true }),
  call: (hook, ...args) => listenersOf(hook).every((entry) => run(entry, args) !== false),
  callAll(hook, ...args) {
    for (const entry of listenersOf(hook)) run(entry, args);
    return true;
  },
});
