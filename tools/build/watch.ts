import path from "node:path";
import { watch } from "chokidar";

/** An editor's save, or a change of branch, is a burst of events. */
const QUIET_MS = 100;

/** Calls `onChange` after each burst of changes, never twice at once. Returns a function that stops watching. */
export function watchSources(checkout: string, names: string[], onChange: () => Promise<void>): () => Promise<void> {
  let timer: NodeJS.Timeout | undefined;
  let queue = Promise.resolve();
  const watcher = watch(
    names.map((name) => path.join(checkout, name)),
    { ignoreInitial: true, ignored: /\.test\.ts$/ },
  ).on("all", () => {
    clearTimeout(timer);
    timer = setTimeout(() => {
      queue = queue.then(onChange);
    }, QUIET_MS);
  });
  return async () => {
    clearTimeout(timer);
    await Promise.all([watcher.close(), queue]);
  };
}
