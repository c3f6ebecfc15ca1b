import { looksNumeric } from "../../text/numbers.ts";
import { hasName, isRated, itemsOf, phrasesOf, splitBullet, textOf, type Phrase } from "../../text/phrases.ts";
import type { Line, Log } from "../../text/report.ts";
import type { SkillFields } from "./block.ts";
import type { Draft } from "./draft.ts";
import { rowOf } from "./row.ts";
import { attributeOf, categoryOf, labelOf, splitTags, statOf, tagsOf } from "./words.ts";

const SKILLS_LABEL = /^(?:\w+ )?skills\s*:/i;

function splitLabel(text: string): { label: string; items: string[] } {
  const { rest } = splitBullet(text);
  const [start = ""] = /^[^:]*:/.exec(rest) ?? [];
  // `Art:`, `Craft:` and `Lore:` are not labels, since they begin skills' names, as in `Lore: Herbs`.
  const label =
    (SKILLS_LABEL.test(start) || (labelOf(start) ?? categoryOf(start))) && !/^(?:art|craft|lore)\s*:/i.test(start)
      ? start
      : "";
  return { label, items: itemsOf(rest.slice(label.length)) };
}

/** Whether a line begins with an Attribute or track and its number. */
export function startsWithStat(text: string): boolean {
  const [phrase] = phrasesOf(rowOf(text)?.join(" ") ?? splitLabel(text).items[0] ?? "");
  return phrase?.value !== undefined && statOf(phrase.name) !== undefined;
}

/** Puts a number that has wrapped on to the next line back after its name. */
export function mendWraps(lines: Line[], log: Log): Line[] {
  const mended: Line[] = [];
  for (const line of lines) {
    const above = mended.at(-1);
    const [number = ""] = itemsOf(line.text);
    const text = line.text.trim();
    const wrapped = looksNumeric(number) && text.startsWith(number) && !splitBullet(text).bullet;
    if (!wrapped || !above || !endsInName(above.text) || rowOf(above.text)) {
      mended.push(line);
      continue;
    }
    mended[mended.length - 1] = { line: above.line, text: `${above.text.trimEnd()} ${number}` };
    log.note({ line: line.line, text: number }, "continued");
    const rest = text.slice(number.length).replace(/^[\s,;.]+/, "");
    if (rest) mended.push({ line: line.line, text: rest });
  }
  return mended;
}

/** `Wolf: Strength 45` and `Wolf (Str 45)` may give a wolf's Attribute, or a skill that goes with Strength. */
function holdsStat(name: string): boolean {
  const [, afterColon = ""] = name.split(":");
  const [, inBracket = ""] = name.split(/[()]/);
  return statOf(afterColon) !== undefined || startsWithStat(inBracket);
}

function endsInName(text: string): boolean {
  return /[\p{L}\p{M})\]":]$/u.test(text.trimEnd().slice(-2)) && !isRated(itemsOf(text).at(-1) ?? "");
}

/** Reads a line such as `Sword 25%, Lore (Fae Courts) 40`. `runsOn` says that another follows it directly. */
export function readStatLine(at: Line, runsOn: boolean, draft: Draft): void {
  const { label, items } = splitLabel(at.text);
  const category = categoryOf(label);
  const [first, ...others] = items;
  if (first === undefined) return draft.log.problem(at, "unreadable");
  if (label) draft.category = undefined;
  const add = (written: Phrase, after: SkillFields, item: Line): void => {
    const tagged = written.quoted || after.attribute ? undefined : splitTags(written.name);
    const phrase = { ...written, name: tagged?.name ?? written.name };
    const fields = { ...(category && { category }), ...tagged?.fields, ...after };
    if (!hasName(phrase)) draft.log.problem(item, "unreadable");
    else if (!phrase.quoted && holdsStat(phrase.name)) draft.log.problem(item, "nameOrEntry");
    else if (SKILLS_LABEL.test(label)) draft.addSkill(phrase, fields, item);
    else if (category && statOf(phrase.name) && !attributeOf(phrase.name)) draft.add(phrase, after, item);
    else draft.add(phrase, fields, item);
  };
  // In `Sword 25, Strength, Combat` the later items describe the first.
  const whole = isRated(first) && !startsWithStat(first) && tagsOf(others)?.attribute ? [items.join(" ")] : items;
  // In `Bow 47, Herb` above `Lore 30`, the last name may have been cut in two.
  const cut = runsOn && whole.length > 1 && isRated(at.text) && endsInName(at.text);

  for (const [index, text] of whole.entries()) {
    const item = { line: at.line, text };
    const entries = cut && index === whole.length - 1 ? undefined : entriesOf(text);
    if (!entries) draft.log.problem(item, "ambiguous");
    for (const { phrase, fields } of entries ?? []) {
      add(phrase, fields, entries?.length === 1 ? item : { line: at.line, text: textOf(phrase) });
    }
  }
}

/** Words after a number either describe the skill or start another entry. `Area 51 Lore 30` is neither for sure. */
function entriesOf(item: string): { phrase: Phrase; fields: SkillFields }[] | undefined {
  const phrases = phrasesOf(item);
  const [phrase, after] = phrases;
  if (phrase && after && after.value === undefined) {
    const fields = tagsOf(after.name.match(/\p{L}+/gu) ?? [""]);
    return fields && [{ phrase, fields }];
  }
  const clear = ({ name, value }: Phrase): boolean => value !== undefined && (value.endsWith("%") || !!statOf(name));
  if (after && !phrases.every(clear)) return undefined;
  return phrases.map((each) => ({
    phrase: after ? { ...each, name: each.name.replace(/^and /, "") } : each,
    fields: {},
  }));
}
