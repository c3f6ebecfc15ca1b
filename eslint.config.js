import path from "node:path";
import css from "@eslint/css";
import js from "@eslint/js";
import { defineConfig, globalIgnores } from "eslint/config";
import globals from "globals";
import ts from "typescript-eslint";
import { oneWayImports } from "./tools/lint/one-way-imports.js";

const UNIT_TESTS = "**/*.test.ts";
const BROWSER_DRIVERS = ["tests/**/*.{js,ts}", "tools/bench/**/*.{js,ts}", "tools/screenshots.ts"];

export default defineConfig(
  globalIgnores(["dist/", "release/", "test-results/", "playwright-report/", "**/.*-staging-*/"]),
  { linterOptions: { reportUnusedDisableDirectives: "error" } },
  {
    name: "all code",
    files: ["**/*.{js,mjs,ts}"],
    extends: [js.configs.recommended, ts.configs.recommended],
    rules: {
      eqeqeq: ["error", "always", { null: "ignore" }],
      "@typescript-eslint/no-unused-vars": ["error", { argsIgnorePattern: "^_", ignoreRestSiblings: true }],
    },
  },
  { name: "Node", files: ["*.js", "tools/**/*.js"], languageOptions: { globals: globals.node } },
  {
    name: "code that runs in Foundry's page",
    files: BROWSER_DRIVERS,
    rules: {
      "no-undef": "off",
      // A Playwright fixture that needs no other must still destructure its argument.
      "no-empty-pattern": ["error", { allowObjectPatternsAsParameters: true }],
    },
  },
  {
    name: "typed source",
    files: ["src/**/*.ts", "tools/**/*.{js,ts}"],
    ignores: [UNIT_TESTS, ...BROWSER_DRIVERS],
    extends: [ts.configs.strictTypeChecked],
    languageOptions: { parserOptions: { projectService: true, tsconfigRootDir: import.meta.dirname } },
    rules: {
      "@typescript-eslint/ban-ts-comment": ["error", { "ts-expect-error": true }],
      "@typescript-eslint/no-confusing-void-expression": [
        "error",
        { ignoreArrowShorthand: true, ignoreVoidReturningFunctions: true },
      ],
      "@typescript-eslint/no-unused-vars": ["error", { argsIgnorePattern: "^_", ignoreRestSiblings: true }],
      // We have no enums, and this is the slowest rule of all on Foundry's types.
      "@typescript-eslint/no-unsafe-enum-assignment": "off",
      "@typescript-eslint/restrict-template-expressions": ["error", { allowAny: false, allowNullish: false }],
    },
  },
  {
    name: "the system",
    files: ["src/**/*.ts"],
    ignores: [UNIT_TESTS],
    plugins: { local: { rules: { "one-way-imports": oneWayImports(path.join(import.meta.dirname, "src")) } } },
    rules: {
      "local/one-way-imports": "error",
      "@typescript-eslint/consistent-type-assertions": ["error", { assertionStyle: "never" }],
      "@typescript-eslint/explicit-function-return-type": ["error", { allowExpressions: true }],
      // Foundry's types describe a stored document as an intersection, which this takes for an impostor.
      "@typescript-eslint/no-unsafe-class-instance-assignment": "off",
    },
  },
  {
    name: "the seam with Foundry's types",
    files: ["src/foundry/**/*.ts"],
    rules: {
      "@typescript-eslint/consistent-type-assertions": "off",
      // Foundry's types are extended by merging namespaces and interfaces.
      "@typescript-eslint/no-namespace": ["error", { allowDeclarations: true }],
      "@typescript-eslint/no-empty-object-type": ["error", { allowInterfaces: "with-single-extends" }],
    },
  },
  {
    name: "pure rules",
    files: ["src/rules/**/*.ts"],
    ignores: [UNIT_TESTS],
    // With only the language's globals and these pure ones known, any of Foundry's or the DOM's is undefined.
    languageOptions: {
      parserOptions: { lib: ["esnext"] },
      globals: { structuredClone: "readonly", TextDecoder: "readonly", TextEncoder: "readonly" },
    },
    rules: {
      "no-undef": ["error", { typeof: true }],
      "no-restricted-globals": ["error", { name: "globalThis", message: "Rules know nothing of their host." }],
      "no-restricted-properties": ["error", { object: "Math", property: "random", message: "Pass the dice in." }],
    },
  },
  {
    name: "styles",
    files: ["**/*.css"],
    language: "css/css",
    extends: [css.configs.recommended],
    rules: {
      // Variables come from Foundry and from our other files.
      "css/no-invalid-properties": ["error", { allowUnknownVariables: true }],
      // Foundry v14 itself needs a recent browser, and the exceptions do no harm where they are missing.
      "css/use-baseline": [
        "error",
        {
          available: "newly",
          allowProperties: ["accent-color", "overscroll-behavior", "resize", "user-select"],
          allowSelectors: ["marker", "selection"],
        },
      ],
    },
  },
);
