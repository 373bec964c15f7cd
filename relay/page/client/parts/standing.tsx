// What stands in the way of a talk, and where to mend it.
import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import type { Standing } from "../../calls/talk.ts";
import type { Snapshot } from "../../snapshot.ts";
import { type Asked, ask, useAsked } from "../relay.ts";
import { useEvery, useReturn } from "./hooks.ts";
import { Notice } from "./notice.tsx";
import { counted, timeOf } from "./words.ts";

const RETRY_MS = 4000;
const LOOK_MS = 1000;

/** Each asking also fetches what is new. It asks again when the player comes back, and while memories are away. */
export function useStanding({ host, serverChanges }: Snapshot): Asked<Standing> {
  const standing = useAsked("standing", {}, `${host.state} ${serverChanges}`);
  const { value, busy, error, reload } = standing;
  useReturn(reload);
  useEffect(() => {
    const timer =
      !busy && (error || value?.home === "away" || value?.home === "unreached")
        ? setTimeout(reload, RETRY_MS)
        : undefined;
    return () => clearTimeout(timer);
  }, [busy, value]);
  return standing;
}

/** The same, and it also asks again whenever the game or anything else has changed the account. */
export function useFollowing(live: Snapshot): Asked<Standing> {
  const standing = useStanding(live);
  const [stamp, setStamp] = useState<string>();
  const followed = useRef(stamp);
  useEvery(LOOK_MS, () => document.hidden || ask("newsStamp", {}).then(setStamp, () => {}));
  useEffect(() => {
    if (standing.busy || stamp === followed.current) return;
    followed.current = stamp;
    void standing.reload();
  }, [stamp, standing.busy]);
  return standing;
}

export const isBlocked = ({ home, spireTalk, reachedCap }: Standing): boolean =>
  home === "none" || home === "unreached" || spireTalk !== undefined || reachedCap !== undefined;

export function HomeNotice({ standing, offline }: { standing: Standing; offline: string }): JSX.Element {
  if (standing.home === "here") return <Notice kind="problem">{standing.problem}</Notice>;
  return standing.home === "none" ? (
    <Notice kind="warning">
      The characters have nowhere to keep their memories yet. <a href="#setup">Choose a place in Set-up</a>.
    </Notice>
  ) : (
    <Notice kind="warning">
      Your memories cannot be reached, so {standing.home === "away" ? offline : "nobody can talk yet"}.{" "}
      <a href="#setup">See Set-up</a>.
    </Notice>
  );
}

export function VoiceNotice({ standing }: { standing: Standing }): JSX.Element | null {
  const { spireTalk, reachedCap, isScripted } = standing;
  if (spireTalk)
    return (
      <Notice kind="warning">
        The SpireTalk mod is in use, so talk to the characters in the game. A visit here would count twice. If you have
        stopped using it, you can talk here again {spireTalk.inThisRun && "once this run is over, and at the earliest "}
        at {timeOf(spireTalk.until)}.
      </Notice>
    );
  if (reachedCap !== undefined)
    return (
      <Notice kind="warning">
        Today's cap of {counted(reachedCap, "model call")} is reached. Wait for midnight, or{" "}
        <a href="#settings">raise it in Settings</a>.
      </Notice>
    );
  if (!isScripted) return null;
  return (
    <Notice kind="hint">
      These are scripted lines, so only the suggested replies get a real answer. <a href="#settings">Choose a model</a>{" "}
      to talk freely.
    </Notice>
  );
}
