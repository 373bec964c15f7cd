/** Resolves on Ctrl-C, a closed terminal or a kill. Later signals are absorbed: npm forwards Ctrl-C a second time. */
export function stopRequested(): Promise<void> {
  return new Promise((resolve) => {
    for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"]) process.on(signal, () => resolve());
  });
}
