export class Semaphore {
  #tail = Promise.resolve();
  remaining = 0;

  constructor(max = 1) {
    if (max !== 1) throw new Error("The stand-in's Semaphore runs one task at a time.");
  }

  add(task, ...args) {
    this.remaining++;
    const result = this.#tail.then(() => task(...args));
    this.#tail = Promise.allSettled([result]).then(() => void this.remaining--);
    return result.then();
  }
}

export function debounce(callback, delay) {
  let timer;
  return function (...args) {
    clearTimeout(timer);
    timer = setTimeout(() => callback.apply(this, args), delay);
  };
}

/** Counts the writes and renders under way, so that a test can wait for the page to come to rest. */
export const activity = { pending: 0, started: 0 };

export function track(promise) {
  activity.pending++;
  activity.started++;
  return promise.finally(() => activity.pending--);
}
