// Ending a wait when an AbortSignal says so.

/**
 * Call back when any of the signals aborts, or has. Returns the way to stop listening.
 * @param {(AbortSignal | undefined)[]} signals @param {(reason: unknown) => void} callback
 */
export function onAbort(signals, callback) {
  const listener = () => callback(signals.find((signal) => signal?.aborted)?.reason);
  for (const signal of signals) signal?.addEventListener("abort", listener);
  if (signals.some((signal) => signal?.aborted)) listener();
  return () => signals.forEach((signal) => signal?.removeEventListener("abort", listener));
}

/** @param {Promise<unknown>} promise @param {(AbortSignal | undefined)[]} signals */
export async function abortable(promise, ...signals) {
  let forget = () => {};
  const aborted = new Promise((_, reject) => (forget = onAbort(signals, reject)));
  await Promise.race([aborted, promise]).finally(forget);
}

/** Runs one piece of work at a time, in the order asked. */
export class Mutex {
  /** @type {Promise<unknown>} */
  #last = Promise.resolve();

  /** @template T @param {AbortSignal | undefined} signal @param {() => Promise<T>} work */
  async run(signal, work) {
    const before = this.#last;
    const done = abortable(before, signal).then(work);
    this.#last = Promise.allSettled([before, done]).then(() => {});
    return done;
  }
}
