import type { Dialect } from "../../text/dialect.ts";
import { fold } from "../../text/words.ts";
import { tableOf } from "./table.ts";
import { isHeading, takeTitle } from "./title.ts";
import { isKnownAttribute, trackOf } from "./words.ts";

export const FACTIONS: Dialect = {
  takeTitle,
  statOf: (name) => (isKnownAttribute(name) ? fold(name) : trackOf(name)),
  isLabel: (text) => isHeading(text) || tableOf({ line: 0, text }) !== undefined,
  // `True Grit` may be an Attribute with no rating.
  mayDescribe: (text) => / \p{Ll}/u.test(text),
};
