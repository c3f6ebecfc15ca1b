import type { Data } from "./data.ts";
import { readSetting } from "./settings.ts";

/** Each message mode with its label's language key. */
export function messageModes(): Record<string, { label: string }> {
  return (CONFIG.ChatMessage as unknown as { modes: Record<string, { label: string }> }).modes;
}

export function currentMode(): string {
  return String(readSetting("messageMode", "core"));
}

export function isPrivate(mode: string): boolean {
  return ["gm", "blind", "self"].includes(mode);
}

export function withMode(data: Data, mode: string): Data {
  (ChatMessage.implementation as unknown as { applyMode(data: Data, mode: string): void }).applyMode(data, mode);
  return data;
}

/** When the server took the message: unlike `timestamp`, one clock for every client. */
export function postedAt(message: ChatMessage): number {
  return message._stats.createdTime ?? 0;
}

/** Draws a message again wherever this client shows it. */
export function redrawMessage(message: ChatMessage): void {
  const log = ui.chat as unknown as { updateMessage(message: ChatMessage): Promise<void> };
  // The log would insert a message that is hidden from this user, or too old to be on screen.
  if (message.visible && (message as unknown as { logged: boolean }).logged) void log.updateMessage(message);
  message.render();
}

interface DiceSoNice {
  waitFor3DAnimationByMessageID(id: string): Promise<boolean>;
}

export function diceSoNice(): DiceSoNice | undefined {
  return (game as unknown as { dice3d?: DiceSoNice }).dice3d;
}
