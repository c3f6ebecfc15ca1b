import type { Manifest, Pack } from "../shared/manifest.ts";

/** For each kind of document: its collection in a `_key`, and the fields that embed other documents. */
const KINDS: Record<string, { collection: string; embeds?: Record<string, string> }> = {
  ActiveEffect: { collection: "effects" },
  Actor: { collection: "actors", embeds: { items: "Item", effects: "ActiveEffect" } },
  Folder: { collection: "folders" },
  Item: { collection: "items", embeds: { effects: "ActiveEffect" } },
  JournalEntry: { collection: "journal", embeds: { pages: "JournalEntryPage", categories: "JournalEntryCategory" } },
  JournalEntryCategory: { collection: "categories" },
  JournalEntryPage: { collection: "pages" },
  Macro: { collection: "macros" },
  RollTable: { collection: "tables", embeds: { results: "TableResult" } },
  TableResult: { collection: "results" },
};

/** The kinds that have no sub-types but those that a system declares. */
const SYSTEM_TYPED = ["Actor", "Item"];

interface Entry {
  file: string;
  kind: string;
  source: Record<string, unknown>;
  /** The `_key` that it should have. */
  key: string;
}

/** What is wrong with a pack's sources, given by file name. Foundry's CLI would pack or skip them silently. */
export function packProblems(pack: Pack, sources: Map<string, unknown>, manifest: Manifest): string[] {
  if (!(pack.type in KINDS)) return [`the build cannot check a pack of type ${pack.type}`];
  if (SYSTEM_TYPED.includes(pack.type) && pack.system !== manifest.id) {
    return [`system.json must give it "system": "${manifest.id}"`];
  }
  if (sources.size === 0) return ["it has no .json sources"];

  const entries = [...sources].flatMap(([file, source]) => {
    const isFolder = String(fieldsOf(source)._key).startsWith("!folders!");
    return withEmbedded(file, isFolder ? "Folder" : pack.type, source);
  });
  return entries.flatMap((entry) => {
    const label = `${entry.file}: ${entry.kind} ${JSON.stringify(entry.source.name ?? "")}`;
    return [...entryProblems(entry, entries, manifest)].map((problem) => `${label} ${problem}`);
  });
}

function* entryProblems(entry: Entry, entries: Entry[], manifest: Manifest): Generator<string> {
  const { _id, _key, name, type, folder } = entry.source;
  const first = entries.find((other) => other.key === entry.key) ?? entry;

  if (typeof _id !== "string" || !/^[A-Za-z0-9]{16}$/.test(_id)) yield "needs an _id of 16 letters or digits";
  else if (_key !== entry.key) yield `needs the _key "${entry.key}"`;
  else if (first !== entry) yield `repeats an _id in ${first.file}`;

  if (!name && entry.kind !== "TableResult") yield "needs a name";
  if (SYSTEM_TYPED.includes(entry.kind) && !Object.hasOwn(manifest.documentTypes?.[entry.kind] ?? {}, String(type))) {
    yield `has the type "${String(type)}", which system.json does not declare`;
  }
  const isEmbedded = entry.key.includes(".");
  if (!isEmbedded && typeof folder === "string" && !entries.some((other) => other.key === `!folders!${folder}`)) {
    yield `is in the folder "${folder}", which the pack lacks`;
  }
}

function withEmbedded(file: string, kind: string, value: unknown, parents: string[] = [], ids: string[] = []): Entry[] {
  const source = fieldsOf(value);
  const { collection = "", embeds = {} } = KINDS[kind] ?? {};
  const collectionPath = [...parents, collection];
  const idPath = [...ids, String(source._id)];
  const embedded = Object.entries(embeds).flatMap(([field, childKind]) =>
    [source[field] ?? []].flat().flatMap((child) => withEmbedded(file, childKind, child, collectionPath, idPath)),
  );
  return [{ file, kind, source, key: `!${collectionPath.join(".")}!${idPath.join(".")}` }, ...embedded];
}

function fieldsOf(value: unknown): Record<string, unknown> {
  return typeof value === "object" ? { ...value } : {};
}
