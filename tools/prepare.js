// The only script that npm runs both for `npm pack` and for a git URL, each of which needs a build in dist/.
import { command } from "./install/refusal.js";
import { npm } from "./shared/run.js";

// `npm ci` runs it too, but there a fault in the source must not fail the install.
if (process.env.npm_command !== "ci") {
  await command(() =>
    npm(["run", "--silent", "build"], { env: { ...process.env, SYSTEM_DIR: "dist" }, stdio: [0, 2, 2] }),
  );
}
