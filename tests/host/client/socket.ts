import { parse } from "../common/changes.ts";
import { randomID } from "../common/objects.ts";
import { track } from "./timing.ts";

const waiting = new Map();
const backlog = [];
let socket;
let handle = (message) => backlog.push(message);

/** Resolves to the world. Later messages are held back until `listen` is called. */
export function connect() {
  socket = new WebSocket(`ws://${location.host}`);
  return new Promise((resolve) => {
    socket.addEventListener("message", ({ data }) => {
      const message = parse(data);
      if (message.action === "welcome") resolve(message);
      else handle(message);
    });
  });
}

/** What a handler returns is the answer to the request, on the page that made it. */
export function listen(handlers) {
  handle = (message) => {
    const request = waiting.get(message.requestId);
    waiting.delete(message.requestId);
    if (message.error) return request.reject(new Error(message.error));
    const result = handlers[message.action]?.(message);
    request?.resolve(result);
  };
  backlog.splice(0).forEach(handle);
}

function send(message) {
  const requestId = randomID();
  socket.send(JSON.stringify({ ...message, requestId }));
  return new Promise((resolve, reject) => waiting.set(requestId, { resolve, reject }));
}

export const ping = () => send({ action: "ping" });

export async function write(message) {
  try {
    return await track(send(message));
  } catch (error) {
    ui.notifications.error(error.message, { console: false });
    throw error;
  }
}
