// Carries requests from each page to the world, and their results to every page.
import { setTimeout as sleep } from "node:timers/promises";
import { parse } from "../common/changes.ts";

/** Milliseconds that each script, and each write of someone else's, takes to reach a page. It exposes racing specs. */
export const LAG = Number(process.env.HOST_LAG ?? 0);

export class Relay {
  /** Milliseconds that each write waits, to stand for a slow connection. */
  delay = 0;
  /** Picks the writes that fail, to stand for a server error. */
  refuses = (request) => !request;
  #userIds = new Map();
  #outboxes = new WeakMap();
  #queue = Promise.resolve();

  constructor(world) {
    this.world = world;
  }

  connect(socket, userId, greeting) {
    this.#userIds.set(socket, userId);
    socket.send(JSON.stringify({ action: "welcome", userId, ...greeting, ...this.world.dump() }));
    this.#announcePresence();
    socket.on("message", (json) => {
      const due = Date.now() + this.delay;
      this.#queue = this.#queue.then(async () => {
        if (due > Date.now()) await sleep(due - Date.now());
        this.#answer(socket, userId, String(json));
      });
    });
    socket.on("error", () => socket.terminate());
    socket.on("close", () => {
      this.#userIds.delete(socket);
      this.#announcePresence();
    });
  }

  #answer(socket, userId, json) {
    let request;
    try {
      request = parse(json);
      if (request.action === "ping") return this.#send(socket, json);
      if (this.refuses(request)) throw new Error("The server refused the write.");
      const user = this.world.documents.User.find(({ _id }) => _id === userId);
      this.#broadcast({ ...this.world.write(user, request), userId }, socket);
    } catch (error) {
      this.#send(socket, JSON.stringify({ requestId: request?.requestId, error: error.message }));
    }
  }

  #announcePresence() {
    this.#broadcast({ action: "presence", userIds: [...this.#userIds.values()] });
  }

  #broadcast(message, author?) {
    const json = JSON.stringify(message);
    for (const socket of this.#userIds.keys()) this.#send(socket, json, author && socket !== author ? LAG : 0);
  }

  /** A page gets its messages in order, however late some of them are. */
  #send(socket, json, lag = 0) {
    const due = Promise.resolve(this.#outboxes.get(socket)).then(() => lag && sleep(lag));
    this.#outboxes.set(
      socket,
      due.then(() => socket.send(json)),
    );
  }
}
