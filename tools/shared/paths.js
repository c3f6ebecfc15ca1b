import path from "node:path";

export const CHECKOUT = path.resolve(import.meta.dirname, "../..");

/** Where the build goes, and where the preview and the tests load it from. */
export const SYSTEM_DIR = path.resolve(CHECKOUT, process.env.SYSTEM_DIR || "dist");
