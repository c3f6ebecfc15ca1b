import { defineConfig } from "vite";

// The script only: tools/build runs this and adds the rest of the system.
export default defineConfig({
  base: "./",
  publicDir: false,
  logLevel: "warn",
  build: {
    target: "es2023",
    sourcemap: true,
    modulePreload: false,
    reportCompressedSize: false,
    // Library mode leaves out Vite's preload helper.
    lib: { entry: "src/main.ts", formats: ["es"] },
    rolldownOptions: {
      // Lets lazy chunks import from the entry, so that a client starts with one request.
      preserveEntrySignatures: "allow-extension",
      output: {
        entryFileNames: "fae-factions.js",
        chunkFileNames: "chunks/[name]-[hash].js",
        // Library mode would leave whitespace and comments in.
        minify: true,
        comments: { legal: true, annotation: false, jsdoc: false },
        // Foundry revives a stored Roll by the name of its class.
        keepNames: true,
      },
    },
  },
});
