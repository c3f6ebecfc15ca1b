import fs from "node:fs";
import { errorMessage, Refusal } from "../install/refusal.js";

export function readJson(file: string): unknown {
  try {
    return JSON.parse(fs.readFileSync(file, "utf8"));
  } catch (cause) {
    throw new Refusal(`Could not read ${file}: ${errorMessage(cause)}`, { cause });
  }
}

export function writeJson(file: string, value: unknown): void {
  fs.writeFileSync(file, `${JSON.stringify(value, null, 2)}\n`);
}
