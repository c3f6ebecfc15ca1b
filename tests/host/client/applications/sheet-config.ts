import { strict } from "../strict.ts";

const registered = [];

export const DocumentSheetConfig = strict("DocumentSheetConfig", {
  registerSheet({ documentName }, _scope, Sheet, { types, makeDefault = false } = {}) {
    registered.push({ documentName, Sheet, types, makeDefault });
  },
});

export function sheetClassFor({ documentName, type }) {
  const fitting = registered.filter(
    (entry) => entry.documentName === documentName && (entry.types?.includes(type) ?? true),
  );
  return (fitting.findLast((entry) => entry.makeDefault) ?? fitting.at(-1))?.Sheet;
}
