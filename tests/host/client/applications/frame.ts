// The window around an application: its markup, place and stacking.
import { h, iconButton } from "../dom.ts";

const SIDEBAR_WIDTH = 300;
const DIRECTORY_WIDTH = 200;

let topmost = 100;

export const nextZIndex = () => ++topmost;

function startMoving(app, event) {
  if (event.target.closest("button")) return;
  const { left, top } = app.element.getBoundingClientRect();
  const moving = new AbortController();
  const move = ({ clientX, clientY }) =>
    app.setPosition({ left: left + clientX - event.clientX, top: top + clientY - event.clientY });
  addEventListener("pointermove", move, { signal: moving.signal });
  addEventListener("pointerup", () => moving.abort(), { once: true });
}

export function buildFrame(app) {
  const { tag, classes, window: options } = app.options;
  const element = h(tag, { id: app.id, class: [options.frame && "application", ...classes].filter(Boolean).join(" ") });
  if (!options.frame) return { element, content: element };
  const title = h("h1", { class: "window-title" });
  const close = iconButton("xmark", "Close Window", () => app.close(), { "data-action": "close" });
  const header = h(
    "header",
    { class: "window-header", onpointerdown: (event) => startMoving(app, event) },
    title,
    close,
  );
  const content = h(options.contentTag, { class: ["window-content", ...options.contentClasses].join(" ") });
  element.append(header, content);
  element.classList.toggle("resizable", options.resizable);
  return { element, header, title, close, content };
}

/** A window that has not been moved is centred between the side panels, and never opens over the chat log. */
export function place(element, { width, height, left, top }) {
  const size = (value, limit) => (typeof value === "number" ? `${Math.min(value, limit)}px` : "");
  Object.assign(element.style, { width: size(width, innerWidth), height: size(height, innerHeight) });
  const spareX = innerWidth - element.offsetWidth;
  const spareY = innerHeight - element.offsetHeight;
  const centred = Math.min((spareX - SIDEBAR_WIDTH + DIRECTORY_WIDTH) / 2, spareX - SIDEBAR_WIDTH);
  element.style.left = `${Math.round(Math.clamp(left ?? centred, 0, spareX))}px`;
  element.style.top = `${Math.round(Math.clamp(top ?? spareY / 2, 0, spareY))}px`;
}
