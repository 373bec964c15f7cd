import { constants } from "node:os";

const SIGNALS = ["SIGINT", "SIGTERM", "SIGHUP"] as const;

/** Gives a function that removes the listener. */
export function onStopSignal(listener: (signal: NodeJS.Signals) => void): () => void {
  for (const signal of SIGNALS) process.on(signal, listener);
  return () => {
    for (const signal of SIGNALS) process.off(signal, listener);
  };
}

/** Resolves on Ctrl-C, a closed terminal or a kill. Later signals are absorbed: npm forwards Ctrl-C a second time. */
export const stopRequested = (): Promise<NodeJS.Signals> => new Promise(onStopSignal);

/**
 * Miniflare's constructor adds signal listeners that exit at once, which would cut short the relay's own shutdown.
 * They are replaced by one that exits only if nothing else listens. Miniflare's exit hook then stops workerd.
 */
export function withPatientSignals<T>(create: () => T): [created: T, release: () => void] {
  const before = SIGNALS.flatMap((signal) => process.listeners(signal));
  const created = create();
  for (const signal of SIGNALS)
    for (const listener of process.listeners(signal)) if (!before.includes(listener)) process.off(signal, listener);
  const release = onStopSignal((signal) => {
    if (process.listenerCount(signal) === 1) process.exit(128 + constants.signals[signal]);
  });
  return [created, release];
}
