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
