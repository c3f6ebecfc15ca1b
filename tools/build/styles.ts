import { bundle } from "lightningcss";
import { errorMessage, Refusal } from "../install/refusal.js";

/** Inlines the imports and minifies. With no browser targets, nesting and `url()`s stay as written. */
export function bundleStyles(filename: string): Uint8Array {
  try {
    return bundle({ filename, minify: true }).code;
  } catch (cause) {
    const { fileName = filename, loc } = cause as { fileName?: string; loc?: { line: number } };
    throw new Refusal(`${fileName}:${loc?.line ?? 1}: ${errorMessage(cause)}`, { cause });
  }
}
