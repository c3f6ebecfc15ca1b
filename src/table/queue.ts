const queues = new Map<string, Promise<unknown>>();
const claims = new Set<string>();

/** Runs writes to one document in turn, so that each starts from the result of the last. */
export function enqueue<Result>(document: { uuid: string }, work: () => Promise<Result>): Promise<Result> {
  const { uuid } = document;
  const result = pendingWrites(document).then(work);
  const done = result
    .catch(() => undefined)
    .then(() => {
      if (queues.get(uuid) === done) queues.delete(uuid);
    });
  queues.set(uuid, done);
  return result;
}

export async function pendingWrites({ uuid }: { uuid: string }): Promise<void> {
  await queues.get(uuid);
}

/** Runs the work for those entries that this client is not already working on, so a double click acts once. */
export async function claim<Entry>(
  entries: Entry[],
  keyOf: (entry: Entry) => string,
  work: (free: Entry[]) => Promise<unknown>,
): Promise<void> {
  const free = entries.filter((entry) => !claims.has(keyOf(entry)));
  const keys = free.map(keyOf);
  if (!keys.length) return;
  for (const key of keys) claims.add(key);
  try {
    await work(free);
  } finally {
    for (const key of keys) claims.delete(key);
  }
}
