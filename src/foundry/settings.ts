import type { Data } from "./data.ts";

export const SYSTEM = "fae-factions";

interface Settings {
  settings: Map<string, { config?: boolean }>;
  register(namespace: string, key: string, config: Data): void;
  get(namespace: string, key: string): unknown;
  set(namespace: string, key: string, value: unknown): Promise<unknown>;
}

const settings = (): Settings => game.settings;

export function registerSetting(key: string, config: Data): void {
  settings().register(SYSTEM, key, { scope: "world", ...config });
}

export function readSetting(key: string, namespace = SYSTEM): unknown {
  return settings().get(namespace, key);
}

export async function writeSetting(key: string, value: unknown): Promise<void> {
  await settings().set(SYSTEM, key, value);
}

/** Lists a setting in the settings form, or leaves it out. */
export function listSetting(key: string, listed: boolean): void {
  const setting = settings().settings.get(`${SYSTEM}.${key}`);
  if (setting) setting.config = listed;
}
