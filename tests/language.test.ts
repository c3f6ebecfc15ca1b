import { readdirSync, readFileSync } from "node:fs";
import path from "node:path";
import { expect, test } from "vitest";

const read = (file) => readFileSync(file, "utf8");

function flatten(strings, prefix) {
  if (typeof strings === "string") return [prefix];
  return Object.entries(strings).flatMap(([key, value]) => flatten(value, `${prefix}.${key}`));
}

const code = ["src", "templates"]
  .flatMap((folder) => readdirSync(folder, { recursive: true }).map((file) => path.join(folder, file)))
  .filter((file) => /(?<!\.test)\.ts$|\.hbs$/.test(file))
  .map(read)
  .join("\n");

const { FF, TYPES } = JSON.parse(read("lang/en.json"));
const keys = flatten(FF, "FF");
const words = new Set(code.match(/\w+/g));

/** Each key that the code names, with `*` where it fills in a part. */
const mentions = [...new Set(code.match(/(?<=["'`])FF\.(?:[\w.]|\$\{[^{}]*\})+/g))].map((key) =>
  key.replace(/\$\{.*?\}/g, "*"),
);

/** The keys that a mention can reach: itself, or those whose open or further parts are words of the code. */
function reachedBy(mention) {
  const wanted = mention.split(".").filter(Boolean);
  return keys.filter((key) => {
    const parts = key.split(".");
    const fits = (part, index) => ((wanted[index] ?? "*") === "*" ? words.has(part) : part === wanted[index]);
    return parts.length >= wanted.length && parts.every(fits);
  });
}

test("every key that the code names has a text", () => {
  expect(mentions.filter((mention) => !reachedBy(mention).length)).toEqual([]);
});

test("every text is used", () => {
  const used = new Set(mentions.flatMap(reachedBy));
  expect(keys.filter((key) => !used.has(key))).toEqual([]);
});

test("the document types and their names are the same list", () => {
  const declared = Object.entries(JSON.parse(read("system.json")).documentTypes).flatMap(([document, types]) =>
    Object.keys(types).map((type) => `TYPES.${document}.${type}`),
  );
  expect(flatten(TYPES, "TYPES").sort()).toEqual(declared.sort());
});
