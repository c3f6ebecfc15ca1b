import "./globals.ts";
import { startGame } from "./game.ts";
import { connect, ping } from "./socket.ts";
import { activity } from "./timing.ts";

/** For the test fixture only. Reports on the page once all that the server had to send has arrived. */
globalThis.standInActivity = () => ping().then(() => ({ ...activity }));

// The system's modules have run by now, and have added their hooks.
addEventListener("DOMContentLoaded", async () => startGame(await connect()));
