// Looks for SpireTalk profiles now and then. With none, and none agreed to, it loads nothing more.

import { existsSync } from "node:fs";
import { fullMessage, messageOf } from "../../../basics/failure.ts";
import { sentences } from "../../../basics/message.ts";
import { TaskQueue } from "../../../basics/task-queue.ts";
import type { Say } from "../../../basics/terminal.ts";
import type { Watch } from "../../watch.ts";
import { findProfiles, stateFoldersIn } from "./places.ts";
import type { Rounds } from "./rounds.ts";

export interface ProfileWatch {
  /** Syncs every agreed profile at once, and resolves when that is over. */
  look(): Promise<void>;
  close(): Promise<void>;
}

export interface Watching {
  dataDir: string;
  /** The game's own folder, where it is not the platform's usual one. */
  gameDir?: string;
  /** A link has the game on the line. False does not prove that it is closed. */
  gameIsConnected(): boolean;
  watch?: Watch;
  tell: Say;
  warn: Say;
}

const PAUSE_MS = { first: 1000, between: 10_000 };

export function watchProfiles(options: Watching): ProfileWatch {
  const closing = new AbortController();
  let rounds: Rounds | undefined;
  const looks = new TaskQueue();
  let lastProblem = "";
  let timer = setTimeout(look, PAUSE_MS.first, false).unref();

  async function visit(isAsked: boolean): Promise<void> {
    if (closing.signal.aborted) return;
    if (!rounds && !existsSync(stateFoldersIn(options.dataDir)) && (await findProfiles(options.gameDir)).length === 0)
      return;
    rounds ??= (await import("./rounds.ts")).startRounds(options, closing.signal);
    await rounds(isAsked);
  }

  function look(isAsked: boolean): Promise<void> {
    return looks.add(async () => {
      await visit(isAsked).catch((error: unknown) => {
        if (messageOf(error) !== lastProblem) options.warn(sentences("SpireTalk profiles:", fullMessage(error)));
        lastProblem = messageOf(error);
      });
      clearTimeout(timer);
      if (!closing.signal.aborted) timer = setTimeout(look, PAUSE_MS.between, false).unref();
    });
  }

  return {
    look: () => look(true),
    async close() {
      closing.abort();
      clearTimeout(timer);
      await looks.finished();
    },
  };
}
