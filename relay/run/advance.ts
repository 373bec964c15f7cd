// How one sighting moves the run on. Pure: the clock and new ids arrive as arguments.
import type { RunEvent } from "../../worker/api/run.ts";
import type { Sighting } from "../links/sighting.ts";
import { seeMap } from "./acts.ts";
import { besideSaves } from "./beside-saves.ts";
import { inferEnd, seeEnd } from "./endings.ts";
import { seeFight, seeLoot } from "./fights.ts";
import { seeDeed, seeFacts } from "./floors.ts";
import { beginsRun, identify, recentFall } from "./identity.ts";
import { factsOf, type Happening, isRecent, type Progress } from "./progress.ts";
import { seeRoom } from "./rooms.ts";

export interface Circumstances {
  /** The link that made the sighting, and what it can observe. */
  link: string;
  observes: readonly string[];
  now: number;
  newId(): string;
}

export interface Advanced {
  progress: Progress;
  events: RunEvent[];
}

function see(progress: Progress, sighting: Sighting, now: number): Happening[] {
  switch (sighting.kind) {
    case "run":
      return [];
    case "map":
      return seeMap(progress, sighting);
    case "facts":
      // The last screen shows 0 HP after a win too.
      return sighting.facts.hp === 0 ? [] : seeFacts(progress, sighting.facts);
    case "room":
      return seeRoom(progress, sighting, now);
    case "fight":
      return [...seeFacts(progress, sighting.facts), ...seeFight(progress, sighting)];
    case "loot":
      return seeLoot(progress);
    case "potion":
      return seeDeed(progress, { kind: "potion_used" });
    case "potion_gone":
      return seeDeed(progress, { kind: "potion_gone" });
    case "removal":
      return seeDeed(progress, { kind: "card_removed", card: sighting.card, cause: sighting.cause });
    case "end":
      return seeEnd(progress, sighting, now);
  }
}

/** A name or a last screen may be all that is left of a run that ended before the relay started. */
const showsPlay = (sighting: Sighting): boolean =>
  sighting.kind !== "run" && sighting.kind !== "end" && factsOf(sighting).hp !== 0;

/** Another mod has its own words for rooms and maps, and may give no floors. */
export function seenThrough(earlier: Progress, { link, observes }: Pick<Circumstances, "link" | "observes">): Progress {
  if (earlier.link === link) return { ...earlier, observes: [...observes] };
  const claims = { claimedName: undefined, claimedKey: undefined };
  const forgotten = { ...claims, place: undefined, layouts: undefined, shopGold: undefined };
  return { ...earlier, ...forgotten, link, observes: [...observes], run: { ...earlier.run, floor: undefined } };
}

export function stamp(progress: Progress, happened: Happening[], newId: () => string): RunEvent[] {
  return happened.map((event) => ({ ...event, id: newId(), step: ++progress.step, run: event.run ?? progress.run }));
}

function goOn(progress: Progress, sighting: Sighting, circumstances: Circumstances, first: Happening[]): RunEvent[] {
  const { now, newId } = circumstances;
  identify(progress, sighting, now);
  if (progress.ended) return [];
  const happened = besideSaves(progress, [...first, ...see(progress, sighting, now)]);
  if (progress.step > 0) return stamp(progress, happened, newId);
  return showsPlay(sighting) ? stamp(progress, [{ kind: "run_started" }, ...happened], newId) : [];
}

export function advance(earlier: Progress | undefined, sighting: Sighting, circumstances: Circumstances): Advanced {
  const { link, observes, now, newId } = circumstances;
  const current = earlier && seenThrough(earlier, circumstances);
  if (current && !beginsRun(current, sighting, now)) {
    const isHandedOver = earlier.link !== link && earlier.step > 0;
    const first = isHandedOver ? [{ kind: "link_changed", observes: [...observes], run: earlier.run }] : [];
    return { progress: current, events: goOn(current, sighting, circumstances, first) };
  }

  // What looked like a rewind was the start of this run, ahead of its name.
  const fall = current && sighting.kind === "run" ? recentFall(current, now) : undefined;
  const isOpen = earlier?.step && !earlier.ended;
  const events = isOpen ? stamp({ ...earlier }, [{ ...inferEnd(earlier), run: fall?.from }], newId) : [];
  // After a run given up at Neow's, her room may have come just ahead of the new run's map.
  const atNeows = sighting.kind === "map" && earlier?.run.room?.npc === "NEOW" && isRecent(earlier, now);
  const progress: Progress = {
    ...{
      run: { ...(atNeows && { ...earlier.run, key: undefined }), runId: newId() },
      step: 0,
      link,
      observes: [...observes],
    },
    place: atNeows ? earlier.place : undefined,
    ...(current?.claimedName && { claimedName: current.claimedName, claimedKey: current.claimedKey }),
  };
  for (const each of [sighting, ...(fall?.since ?? [])]) events.push(...goOn(progress, each, circumstances, []));
  if (atNeows) events.push(...stamp(progress, [{ kind: "room_entered" }], newId));
  return { progress, events };
}
