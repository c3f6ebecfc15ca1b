import { ESLint } from "eslint";
import ts from "typescript-eslint";
import { expect, test } from "vitest";
import { CHECKOUT } from "../shared/paths.js";

// The project's own configuration, less the rules that need the files to exist.
const eslint = new ESLint({
  cwd: CHECKOUT,
  overrideConfig: ts.configs.disableTypeChecked as ESLint.Options["overrideConfig"],
});

async function broken(filePath: string, code: string): Promise<string[]> {
  const [result] = await eslint.lintText(code, { filePath });
  return result!.messages.map(({ ruleId, message }) => ruleId ?? message);
}

const FILES = {
  main: "main.ts",
  fae: "fae/sheets/a.ts",
  factions: "factions/sheets/a.ts",
  table: "table/cards/a.ts",
  foundry: "foundry/v14/a.ts",
  rules: "rules/fae/a.ts",
};
const ALLOWED: Record<string, string[]> = {
  main: ["fae", "factions", "table", "foundry"],
  fae: ["table", "foundry", "rules"],
  factions: ["table", "foundry", "rules"],
  table: ["foundry"],
};

test.each(Object.entries(FILES))("%s imports only what lies below it", async (from, file) => {
  for (const [to, target] of Object.entries(FILES)) {
    const allowed = from === to || ALLOWED[from]?.includes(to);
    const code = `import "${from === "main" ? "./" : "../../"}${target}";`;
    expect(await broken(`src/${file}`, code), code).toEqual(allowed ? [] : ["local/one-way-imports"]);
  }
});

test.each([
  'export * from "../fae/a.ts";',
  'export { a } from "../fae/a.ts";',
  'export type { A } from "../fae/a.ts";',
  'export type A = import("../fae/a.ts").A;',
  'await import("../fae/a.ts");',
  "await import(`../${String(1)}/a.ts`);",
  'import "./cards/../../fae/a.ts";',
  'import "../../tests/host/server.ts";',
])("the table cannot get round it with %s", async (code) => {
  expect(await broken("src/table/a.ts", code)).toEqual(["local/one-way-imports"]);
});

test.each([
  ["game.user", "no-undef"],
  ["document.title", "no-undef"],
  ["crypto.randomUUID()", "no-undef"],
  ["globalThis.game", "no-restricted-globals"],
  ["Math.random()", "no-restricted-properties"],
])("rules may not use %s", async (expression, rule) => {
  expect(await broken("src/rules/a.ts", `export const a = ${expression};`)).toEqual([rule]);
});

test("rules may use the language and npm packages", async () => {
  const code = 'export { parse } from "papaparse"; export const a: Partial<Map<1, 2>> = new Map(Array.of(Math.PI));';
  expect(await broken("src/rules/a.ts", code)).toEqual([]);
});

test("only src/foundry may cast", async () => {
  const cast = "export const a = [] as string[];";
  expect(await broken("src/fae/a.ts", cast)).toEqual(["@typescript-eslint/consistent-type-assertions"]);
  expect(await broken("src/foundry/a.ts", cast)).toEqual([]);
  expect(await broken("src/fae/a.ts", "export const a = [1] as const;")).toEqual([]);
});

test.each([
  ["export const a: any = 1;", "no-explicit-any"],
  ["export const a = [1][0]!;", "no-non-null-assertion"],
  ["// @ts-expect-error: even with a reason\nexport const a = 1;", "ban-ts-comment"],
  ["export const a = () => [1].map((n) => n);", "explicit-function-return-type"],
])("the system may not say %j", async (code, rule) => {
  expect(await broken("src/fae/a.ts", code)).toEqual([`@typescript-eslint/${rule}`]);
});
