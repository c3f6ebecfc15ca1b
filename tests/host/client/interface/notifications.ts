import { escapeHTML, mapValues } from "../../common/objects.ts";
import { cleanHTML, h, withHTML } from "../dom.ts";
import { strict } from "../strict.ts";

const LIFETIME = 5000;
const CONSOLE_METHODS = { info: "info", success: "info", warning: "warn", error: "error" };

export const notificationList = h("ol", { id: "notifications", "aria-live": "polite" });

/** A notification is HTML. It is sanitised, not escaped; only `format` values are escaped. */
function notify(given, type = "info", options = {}) {
  const { localize = false, format, escape = true, clean = true, permanent = false } = options;
  let message = String(given.message ?? given);
  if (format) message = game.i18n.format(message, escape ? mapValues(format, escapeHTML) : format);
  else if (localize) message = game.i18n.localize(message);
  const element = h("li", { class: `notification ${type}` }, withHTML(h("p"), clean ? cleanHTML(message) : message));
  notificationList.append(element);
  if (!permanent) setTimeout(() => element.remove(), LIFETIME);
  if (options.console !== false) console[CONSOLE_METHODS[type]](element.textContent);
  return { message, type, element };
}

export const notifications = strict("ui.notifications", {
  notify,
  info: (message, options?) => notify(message, "info", options),
  success: (message, options?) => notify(message, "success", options),
  warn: (message, options?) => notify(message, "warning", options),
  error: (message, options?) => notify(message, "error", options),
  clear: () => notificationList.replaceChildren(),
});
