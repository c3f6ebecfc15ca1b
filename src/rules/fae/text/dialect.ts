import type { Dialect } from "../../text/dialect.ts";
import { isKnownHeading } from "./headings.ts";
import { tableOf } from "./table.ts";
import { takeTitle } from "./title.ts";
import { statOf } from "./words.ts";

export const FAE: Dialect = {
  takeTitle,
  statOf,
  isLabel: (text) => isKnownHeading(text) || tableOf({ line: 0, text }) !== undefined,
  mayDescribe: () => true,
};
