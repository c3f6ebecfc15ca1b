// The files that the page loads.
import { readFile } from "node:fs/promises";
import { createRequire } from "node:module";
import path from "node:path";
import { fileURLToPath } from "node:url";
import { build } from "vite";

const { resolve } = createRequire(import.meta.url);
const CLIENT = fileURLToPath(new URL("../client", import.meta.url));
const FONT_AWESOME = path.dirname(resolve("@fortawesome/fontawesome-free/package.json"));

const TYPES = {
  ".css": "text/css",
  ".js": "text/javascript",
  ".mjs": "text/javascript",
  ".json": "application/json",
  ".png": "image/png",
  ".svg": "image/svg+xml",
  ".webp": "image/webp",
  ".woff2": "font/woff2",
};

/** Shown in place of all of Foundry's own art. */
const PLACEHOLDER = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 8 8"><circle cx="4" cy="4" r="3" fill="#888"/></svg>`;

let client;

async function bundleClient() {
  const [{ output }] = await build({
    configFile: false,
    logLevel: "error",
    build: {
      write: false,
      minify: false,
      lib: { entry: path.join(CLIENT, "main.ts"), formats: ["es"] },
      rolldownOptions: { output: { keepNames: true } },
    },
  });
  return output[0].code;
}

function readInside(folder, relative) {
  const file = path.resolve(folder, relative);
  return file.startsWith(path.resolve(folder) + path.sep) ? readFile(file).catch(() => undefined) : undefined;
}

function read(pathname, systemId, systemDir) {
  if (pathname === "/host.js") return (client ??= bundleClient());
  if (pathname === "/host.css") return readInside(CLIENT, "host.css");
  if (pathname === "/handlebars.js") return readFile(resolve("handlebars/dist/handlebars.min.js"));
  const folders = { "/fontawesome/": FONT_AWESOME, [`/systems/${systemId}/`]: systemDir };
  const prefix = Object.keys(folders).find((start) => pathname.startsWith(start));
  return prefix && readInside(folders[prefix], pathname.slice(prefix.length));
}

export async function findAsset(pathname, systemId, systemDir) {
  if (pathname.startsWith("/icons/")) return { body: PLACEHOLDER, type: TYPES[".svg"] };
  const body = await read(pathname, systemId, systemDir);
  return body && { body, type: TYPES[path.extname(pathname)] ?? "text/plain" };
}
