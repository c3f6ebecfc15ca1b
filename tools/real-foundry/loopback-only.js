// Loaded into Foundry's process. The test world's Gamemaster has no password, and we know of no option
// that keeps Foundry from listening on every interface.
import { Server } from "node:net";

const listen = /** @type {(this: Server, ...args: unknown[]) => Server} */ (Reflect.get(Server.prototype, "listen"));

/** @param {unknown[]} args */
Server.prototype.listen = function (...args) {
  const [first] = args;
  const port = Number(first instanceof Object && "port" in first ? first.port : first);
  if (Number.isNaN(port)) return listen.apply(this, args);
  return listen.call(this, { port, host: "127.0.0.1" }, ...args.filter((arg) => typeof arg === "function"));
};
