import { cellsOf } from "../../text/cells.ts";
import { fieldsOf, headerOf, isPlaceholder, type Header } from "../../text/columns.ts";
import { looksNumeric } from "../../text/numbers.ts";
import { isRated } from "../../text/phrases.ts";
import type { Line } from "../../text/report.ts";
import type { SkillFields } from "./block.ts";
import type { Draft } from "./draft.ts";
import { columnOf, splitTags, tagOf, type Column } from "./words.ts";

export type Table = Header<Column>;

/** The table that a line starts, if it is a header. Inside a table, only a full header starts another. */
export function tableOf(at: Line, inTable: boolean = false): Table | undefined {
  const table = headerOf(at, columnOf);
  const { columns, labels } = table;
  const known = columns.filter(Boolean);
  if (!known.includes("skill") && !known.includes("name")) return undefined;
  const filled = labels.slice(labels.findIndex(Boolean));
  if (inTable ? known.length < 2 || filled.includes("") : known.length < 2 && !isNameHeader(filled)) return undefined;
  // A second column for the same thing is left unread, and so reported.
  const roles = columns.map((column) => (column === "skill" ? "name" : column));
  table.columns = columns.map((column, index) => (roles.indexOf(roles[index]) === index ? column : undefined));
  return table;
}

/** `Skill` can head a column alone. `Skills` is a title, and `Name, Bog Guard` names a character. */
function isNameHeader(labels: string[]): boolean {
  return labels.some((label) => /^skill(?: name)?$/i.test(label)) || /^name$/i.test(labels.join());
}

/** Whether a line below a header is a stat line, such as `Wounds 3/20`, after all. */
export function leavesTable({ text }: Line, table: Table): boolean {
  const cells = cellsOf(text, table.delimiter);
  const whole = cells.length === text.split(table.delimiter).length && !text.includes('"');
  return whole && cells.every((cell) => !looksNumeric(cell) && isRated(cell));
}

export function readTableRow(at: Line, table: Table, draft: Draft): void {
  const cells = fieldsOf(at, table, draft.log);
  if (!cells) return;
  const fields: SkillFields = {};
  let name: string | undefined;
  let value: string | undefined;
  for (const { column, text } of cells) {
    if (column === "skill" || column === "name") name = text;
    // A skill can be called None, so a supporting skill's name counts if quoted as the writer does it.
    else if (isPlaceholder(text) && !(column === "support" && at.text.endsWith(`, "${text}"`))) continue;
    else if (column === "rating") value = text;
    else if (column === "support") fields.support = text;
    else {
      const tag = tagOf(text);
      const fits = tag && (column === "type" ? !tag.attribute : column in tag);
      if (fits) Object.assign(fields, tag);
      else draft.log.problem({ line: at.line, text }, column === "attribute" ? "unknownAttribute" : "unknownValue");
    }
  }
  if (name === undefined) return draft.log.problem(at, "unreadable");
  const tagged = table.columns.includes("attribute") ? undefined : splitTags(name);
  const [phrase, all] = [
    { name: tagged?.name ?? name, value },
    { ...tagged?.fields, ...fields },
  ];
  if (table.columns.includes("skill")) draft.addSkill(phrase, all, at);
  else draft.add(phrase, all, at);
}
