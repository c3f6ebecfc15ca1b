// A stand-in for the slice of Foundry VTT v14 that the system uses. A development tool: it is never shipped.
import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import path from "node:path";
import { text } from "node:stream/consumers";
import { setTimeout as sleep } from "node:timers/promises";
import { WebSocketServer } from "ws";
import { findAsset } from "./backend/assets.ts";
import { gamePage, joinPage } from "./backend/pages.ts";
import { isGM } from "./backend/permissions.ts";
import { LAG, Relay } from "./backend/relay.ts";
import { World } from "./backend/world.ts";

const LOOPBACK = "127.0.0.1";

/** `world` is what an earlier `dump()` gave. `demoActors` are created by the first GM to join. */
export async function startHost({
  port = 0,
  systemDir = process.env.SYSTEM_DIR ?? "dist",
  world: saved,
  demoActors = [],
} = {}) {
  const manifest = JSON.parse(await readFile(path.join(systemDir, "system.json"), "utf8"));
  const world = new World(saved);
  const relay = new Relay(world);

  function userOf(request) {
    const id = /(?:^|; )standInUser=(\w+)/.exec(request.headers.cookie ?? "")?.[1];
    return world.documents.User.find(({ _id }) => _id === id);
  }

  async function respond(request, response) {
    const pathname = decodeURIComponent(new URL(request.url, `http://${LOOPBACK}`).pathname);
    const send = (body, type = "text/html") => response.writeHead(200, { "Content-Type": type }).end(body);
    const redirect = (Location, headers = {}) => response.writeHead(303, { Location, ...headers }).end();
    if (pathname === "/join" && request.method === "POST") {
      const username = new URLSearchParams(await text(request)).get("username");
      const user = world.documents.User.find(({ name }) => name === username);
      return user ? redirect("/game", { "Set-Cookie": `standInUser=${user._id}; SameSite=Strict` }) : redirect("/join");
    }
    if (pathname === "/") return redirect("/join");
    if (pathname === "/join") return send(joinPage(world.documents.User));
    if (pathname === "/game") return userOf(request) ? send(gamePage(manifest)) : redirect("/join");
    if (LAG && pathname.startsWith("/systems/") && pathname.endsWith("js")) await sleep(LAG);
    const asset = await findAsset(pathname, manifest.id, systemDir);
    return asset ? send(asset.body, asset.type) : response.writeHead(404).end();
  }

  const server = createServer((request, response) =>
    respond(request, response).catch((error) => response.writeHead(500).end(error.message)),
  );
  await once(server.listen(port, LOOPBACK), "listening");

  const sockets = new WebSocketServer({ server, verifyClient: ({ req }) => Boolean(userOf(req)) });
  sockets.on("connection", (socket, request) => {
    const user = userOf(request);
    relay.connect(socket, user._id, { manifest, demoActors: isGM(user) ? demoActors.splice(0) : [] });
  });

  return {
    url: `http://${LOOPBACK}:${server.address().port}`,
    dump: () => world.dump(),
    load: (dumped) => world.load(dumped),
    delayWrites(milliseconds) {
      relay.delay = milliseconds;
    },
    /** Takes true, false, or a test of `{ action, type }`. */
    refuseWrites(which = true) {
      relay.refuses = typeof which === "function" ? which : () => which;
    },
    async close() {
      for (const socket of sockets.clients) socket.terminate();
      server.close().closeAllConnections();
      await once(server, "close");
    },
  };
}
