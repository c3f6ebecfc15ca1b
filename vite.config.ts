import { defineConfig } from "vite";

// Foundry revives a stored Roll, and names a sheet's hooks, by the name of its class.
const keepNames = { class: true, function: false };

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
      output: {
        // The entry only imports this chunk. If lazy chunks imported the entry, it would run twice wherever a host
        // serves it under another address.
        codeSplitting: { groups: [{ name: "start", tags: ["$initial"] }] },
        entryFileNames: "fae-factions.js",
        chunkFileNames: "chunks/[name]-[hash].js",
        // Library mode would leave whitespace and comments in.
        minify: { mangle: { keepNames }, compress: { keepNames }, codegen: true },
        comments: { legal: true, annotation: false, jsdoc: false },
      },
    },
  },
});
