import type { Say } from "../../terminal.ts";

export interface ProfileWatch {
  close(): Promise<void>;
}

export function watchProfiles(_options: {
  dataDir: string;
  /** The game's own folder, where it is not the platform's usual one. */
  gameDir?: string;
  /** A link has the game on the line. False does not prove that it is closed. */
  gameIsConnected(): boolean;
  tell: Say;
  warn: Say;
}): ProfileWatch {
  return { close: async () => {} };
}
