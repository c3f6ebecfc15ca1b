import { deepClone, equals } from "../common/objects.ts";
import { SettingsConfig } from "./applications/settings-config.ts";
import { DataField } from "./data/fields.ts";
import { write } from "./socket.ts";

function cast({ type }, value) {
  if (type instanceof DataField) return type.clean(value);
  return [String, Number, Boolean].includes(type) ? type(value) : value;
}

export class Settings {
  settings = new Map();
  #world;
  #sheet;

  constructor(worldValues) {
    this.#world = worldValues;
  }

  get sheet() {
    return (this.#sheet ??= new SettingsConfig());
  }

  register(namespace, key, data) {
    const id = `${namespace}.${key}`;
    const initial = data.type instanceof DataField ? data.type.getInitialValue() : null;
    this.settings.set(id, { scope: "client", default: initial, ...data, id, namespace, key });
  }

  get(namespace, key) {
    const setting = this.#find(namespace, key);
    return cast(setting, deepClone(this.#stored(setting) ?? setting.default));
  }

  async set(namespace, key, given) {
    const setting = this.#find(namespace, key);
    const value = cast(setting, given);
    if (setting.type instanceof DataField) setting.type.assertValid(value, setting.id);
    if (equals(value, this.#stored(setting))) return value;
    if (setting.scope === "world") await write({ action: "setting", key: setting.id, value });
    else {
      localStorage.setItem(setting.id, JSON.stringify(value));
      setting.onChange?.(value);
      Hooks.callAll("clientSettingChanged", setting.id, value, {});
    }
    return value;
  }

  _receive({ key, value, userId }) {
    const hook = key in this.#world ? "updateSetting" : "createSetting";
    this.#world[key] = value;
    try {
      this.settings.get(key)?.onChange?.(value, {}, userId);
    } catch (error) {
      console.error(error);
    }
    Hooks.callAll(hook, { key, value }, ...(hook === "updateSetting" ? [{ value }] : []), {}, userId);
  }

  #stored({ id, scope }) {
    return scope === "world" ? this.#world[id] : JSON.parse(localStorage.getItem(id));
  }

  #find(namespace, key) {
    const setting = this.settings.get(`${namespace}.${key}`);
    if (!setting) throw new Error(`"${namespace}.${key}" is not a registered game setting`);
    return setting;
  }
}
