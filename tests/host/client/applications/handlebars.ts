import { escapeHTML } from "../../common/objects.ts";
import { forbidOptions } from "../strict.ts";
import { track } from "../timing.ts";

const templates = new Map();

async function compile(path) {
  const response = await fetch(path);
  if (!response.ok) throw new Error(`The template ${path} was not found.`);
  return Handlebars.compile(await response.text());
}

export async function getTemplate(path, id = path) {
  if (id in Handlebars.partials) return Handlebars.partials[id];
  if (!templates.has(path)) templates.set(path, track(compile(path)));
  const template = await templates.get(path);
  Handlebars.registerPartial(id, template);
  return template;
}

export async function loadTemplates(paths) {
  const entries = Array.isArray(paths) ? paths.map((path) => [path, path]) : Object.entries(paths);
  return Promise.all(entries.map(([id, path]) => getTemplate(path, id)));
}

export async function renderTemplate(path, data = {}) {
  return (await getTemplate(path))(data, { allowProtoMethodsByDefault: true, allowProtoPropertiesByDefault: true });
}

function selectOptions(choices, { hash }) {
  forbidOptions(hash, "nameAttr");
  const { selected, blank, localize, valueAttr = "value", labelAttr = "label" } = hash;
  const chosen = (selected instanceof Set ? [...selected] : [selected].flat()).map(String);
  const options = Object.entries(choices).map(([key, choice]) =>
    typeof choice === "object" ? [choice[valueAttr] ?? key, choice[labelAttr]] : [key, choice],
  );
  if (typeof blank === "string") options.unshift(["", blank]);
  const html = options.map(([value, label]) => {
    const text = escapeHTML(localize ? game.i18n.localize(label) : label);
    return `<option value="${escapeHTML(value)}"${chosen.includes(String(value)) ? " selected" : ""}>${text}</option>`;
  });
  return new Handlebars.SafeString(html.join(""));
}

function numberFormat(value, { hash: { decimals = 0, sign = false } }) {
  return `${sign && value >= 0 ? "+" : ""}${Number(value).toFixed(decimals)}`;
}

// Handlebars passes its own options last, hence the slices.
Handlebars.registerHelper({
  selectOptions,
  numberFormat,
  localize: (key, { hash }) => game.i18n.localize(String(key), Object.keys(hash).length ? hash : undefined),
  checked: (value) => (value ? "checked" : ""),
  disabled: (value) => (value ? "disabled" : ""),
  concat: (...args) => new Handlebars.SafeString(args.slice(0, -1).join("")),
  ifThen: (test, yes, no) => (test ? yes : no),
  object: ({ hash }) => hash,
  eq: (a, b) => a === b,
  ne: (a, b) => a !== b,
  gt: (a, b) => a > b,
  gte: (a, b) => a >= b,
  lt: (a, b) => a < b,
  lte: (a, b) => a <= b,
  not: (value) => !value,
  and: (...args) => args.slice(0, -1).every(Boolean),
  or: (...args) => args.slice(0, -1).some(Boolean),
});
