import { expandObject, getProperty, mergeObject } from "../common/objects.ts";
import { strict } from "./strict.ts";

const SYSTEM_KEY = /^(FF|TYPES)\.\S+$/;

let loaded = false;

export const i18n = strict("game.i18n", {
  lang: "en",
  translations: {},
  has: (key) => typeof getProperty(i18n.translations, key) === "string",
  localize(key, data?) {
    if (!i18n.has(key)) {
      if (SYSTEM_KEY.test(key)) console.error(`Missing translation: ${key}${loaded ? "" : " (asked before i18nInit)"}`);
      return key;
    }
    const text = getProperty(i18n.translations, key);
    return data ? text.replace(/{([^}]+)}/g, (_match, name) => data[name]) : text;
  },
  format: (key, data = {}) => i18n.localize(key, data),
  getListFormatter: ({ style = "long", type = "conjunction" } = {}) => new Intl.ListFormat(i18n.lang, { style, type }),
});

export async function loadTranslations({ id, languages = [] }) {
  i18n.lang = game.settings.get("core", "language");
  for (const wanted of new Set(["en", i18n.lang])) {
    for (const { path } of languages.filter(({ lang }) => lang === wanted)) {
      const response = await fetch(`systems/${id}/${path}`);
      mergeObject(i18n.translations, expandObject(await response.json()));
    }
  }
  loaded = true;
}
