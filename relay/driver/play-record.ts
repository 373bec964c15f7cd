// Carries a Stop across a restart. Play is never taken up again, so a restart during it counts as a Stop too.
import { messageOf } from "../basics/failure.ts";
import type { Journal } from "./journal.ts";
import { type Permission, RESTARTED, STOPPED } from "./permission.ts";
import { changePreferences, type PlayState } from "./preferences.ts";

const stateOf = ({ mode, stop }: Permission): PlayState =>
  mode !== "advice" ? "playing" : !stop ? "advising" : stop.isPlayers ? "stopped-by-player" : "stopped";

/** `last` is how the last relay left it. Gives the function that waits until the present state has been written. */
export function recordPlay(
  dataDir: string,
  permission: Permission,
  journal: Journal,
  last: PlayState = "advising",
): () => Promise<unknown> {
  let recorded: PlayState | undefined = last;
  let writing: Promise<unknown> = Promise.resolve();
  function record(): void {
    const play = stateOf(permission);
    if (play === recorded) return;
    recorded = play;
    writing = changePreferences(dataDir, { play }).catch((error: unknown) => {
      recorded = undefined;
      if (play.startsWith("stopped"))
        journal.add("problem", `Stop holds only until spirelink restarts. ${messageOf(error)}`);
    });
  }
  // Starting with --autopilot lifts a Stop.
  if (permission.mode === "advice" && last !== "advising")
    permission.revoke(last === "playing" ? RESTARTED : STOPPED, last === "stopped-by-player");
  if (permission.stop?.why === RESTARTED) journal.add("play", RESTARTED);
  permission.changed = record;
  record();
  return () => writing;
}
