// The checks that visits have stopped waiting for. A slow source must not keep the program from ending.
const controllers = new Map<string, AbortController>();

export function checksSignal(dataDir: string): AbortSignal {
  const controller = controllers.get(dataDir) ?? new AbortController();
  controllers.set(dataDir, controller);
  return controller.signal;
}

export function endChecks(dataDir: string): void {
  controllers.get(dataDir)?.abort();
  controllers.delete(dataDir);
}
