import { defineConfig } from "vitest/config";

export default defineConfig({
  test: {
    include: ["{src,tools,tests}/**/*.test.ts"],
    // The tools' tests run real builds and servers.
    testTimeout: 60_000,
    hookTimeout: 60_000,
  },
});
