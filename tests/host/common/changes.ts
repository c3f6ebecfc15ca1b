// How an update is described, sent and applied.
import { deepClone, equals, isEmpty, isPlain } from "./objects.ts";

class Operator {
  constructor(operator, value?) {
    this.__operator = operator;
    this.value = value;
  }
}

export const _del = new Operator("delete");
export const _replace = (value) => new Operator("replace", value);

/** `JSON.parse` that gives the operators their identity back. */
export function parse(json) {
  return JSON.parse(json, (_key, value) => {
    if (!value?.__operator) return value;
    return value.__operator === "delete" ? _del : _replace(value.value);
  });
}

/** Objects merge; everything else, arrays included, is replaced. */
export function applyChanges(target, changes) {
  for (const [key, change] of Object.entries(changes)) {
    if (/^[-=]=/.test(key)) throw new Error(`The update key "${key}" is deprecated: use _del or _replace.`);
    if (change === _del) Reflect.deleteProperty(target, key);
    else if (change instanceof Operator) target[key] = deepClone(change.value);
    else if (isPlain(change)) target[key] = applyChanges(isPlain(target[key]) ? target[key] : {}, change);
    else if (change !== undefined) target[key] = deepClone(change);
  }
  return target;
}

/** The cleaned values of the requested changes, less those that change nothing unless `diff` is false. */
export function difference(before, after, changes, diff = true) {
  const result = {};
  for (const [key, change] of Object.entries(changes)) {
    if (after[key] === undefined) {
      if (before[key] !== undefined) result[key] = _del;
    } else if ([change, before[key], after[key]].every(isPlain)) {
      const inner = difference(before[key], after[key], change, diff);
      if (!isEmpty(inner)) result[key] = inner;
    } else if (!diff || !equals(before[key], after[key])) {
      result[key] = change instanceof Operator ? _replace(after[key]) : after[key];
    }
  }
  return result;
}
