import path from "node:path";

/**
 * What each part of src/ may import, besides itself and npm packages.
 * Any other folder is a game, so a third one needs no entry here.
 * @type {Record<string, string[]>}
 */
const MAY_IMPORT = { table: ["foundry"], foundry: [], rules: [] };
const GAME_MAY_IMPORT = ["table", "foundry", "rules"];
const OUTSIDE = "..";

/**
 * ESLint's own no-restricted-imports sees neither `import()` nor where a relative path leads.
 * @param {string} src
 * @returns {import("eslint").Rule.RuleModule}
 */
export function oneWayImports(src) {
  /** @param {string} file */
  const partOf = (file) => (path.relative(src, file).split(path.sep)[0] ?? "").replace(/\.[jt]s$/, "");

  return {
    meta: {
      type: "problem",
      messages: {
        wrongWay: "{{from}} may not import {{to}}. Imports go main → games → table → foundry, and games → rules.",
        computed: "Import a fixed path, so that the linter and the bundler can follow it.",
      },
    },
    create(context) {
      const from = partOf(context.filename);
      return {
        /** @param {import("eslint").Rule.Node & { source?: import("estree").Expression | null }} node */
        "ImportDeclaration, ImportExpression, ExportAllDeclaration, ExportNamedDeclaration, TSImportType"({ source }) {
          if (!source) return;
          if (source.type !== "Literal") {
            context.report({ node: source, messageId: "computed" });
          } else if (/^[./]/.test(String(source.value))) {
            const to = partOf(path.resolve(path.dirname(context.filename), String(source.value)));
            if (mayImport(from, to)) return;
            const data = { from, to: to === OUTSIDE ? "from outside src" : to };
            context.report({ node: source, messageId: "wrongWay", data });
          }
        },
      };
    },
  };
}

/**
 * @param {string} from
 * @param {string} to
 */
function mayImport(from, to) {
  if (from === "main") return to !== OUTSIDE && to !== "rules";
  return from === to || (MAY_IMPORT[from] ?? GAME_MAY_IMPORT).includes(to);
}
