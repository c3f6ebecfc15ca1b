// Starts the stand-in by hand: [--port N] [--system DIR] [--demo]
import { readdirSync, readFileSync } from "node:fs";
import { parseArgs } from "node:util";
import { OWNERSHIP } from "./common/constants.ts";
import { startHost } from "./server.ts";

const CHARACTERS = new URL("../../packs/characters/", import.meta.url);

function readCharacters() {
  const withoutKeys = (key, value) => (key === "_key" ? undefined : value);
  return readdirSync(CHARACTERS)
    .filter((name) => name.endsWith(".json"))
    .map((name) => JSON.parse(readFileSync(new URL(name, CHARACTERS), "utf8")))
    .filter(({ _key }) => !_key?.startsWith("!folders!"))
    .map((actor) => JSON.parse(JSON.stringify(actor, withoutKeys)))
    .map((actor) => ({ ...actor, folder: null, ownership: { default: OWNERSHIP.OWNER } }));
}

const { values } = parseArgs({
  options: { port: { type: "string", default: "0" }, system: { type: "string" }, demo: { type: "boolean" } },
});
const demoActors = values.demo ? readCharacters() : [];
const { url } = await startHost({ port: Number(values.port), systemDir: values.system, demoActors });

console.log(`Development preview (not Foundry VTT): ${url}`);
if (values.demo) console.log("Join as Gamemaster first, which creates the sample characters.");
