// What changes by itself, as the page is shown it. Everything else, it asks for.

import { version } from "../../package.json";
import type { RunState } from "../../worker/api/run.ts";
import { Npc } from "../../worker/api/talk.ts";
import type { Entry, Journal } from "../driver/journal.ts";
import type { Status } from "../driver/status.ts";
import type { LinkChoice, LinkId } from "../links/link.ts";
import { Cancelled, type Conversations, type Scene } from "../memory/conversations.ts";
import type { HostStatus } from "../memory/host/local-memories.ts";
import type { PotionPermission } from "../planner/potion.ts";
import type { Services } from "../services.ts";
import { type BeltPotion, beltOf } from "./belt.ts";
import { type FightScene, fightScene } from "./fight-scene.ts";
import { type RunScene, runScene } from "./run-scene.ts";
import { type SavedScene, type ShownSaves, savedScene, shownSaves } from "./saved-scene.ts";
import { type ScreenScene, screenScene } from "./screen-scene.ts";
import { errorOnPage, inPageWords } from "./words.ts";

type Visit = Omit<Scene, "setback"> & { setback?: { at: number; text: string; isCancelled: boolean } };

/** All that a page without the secret is sent. */
interface OpenSnapshot extends Status {
  isLocked: boolean;
  version: string;
  potions: PotionPermission;
  /** Each kind that is held, and any other that is reserved. */
  belt: BeltPotion[];
  linkChoice: LinkChoice;
  lastLink: LinkId | undefined;
  run: Omit<RunState, "deck" | "relics"> | undefined;
  fight: FightScene | undefined;
  /** The open screen, if anything can be chosen on it. */
  screen: ScreenScene | undefined;
  /** The map and the deck, on a screen between fights. */
  progress: RunScene | undefined;
  /** Present in a demo, with the address of the player's own page. */
  demo: { home: string; outcome: "won" | "lost" | undefined } | undefined;
  /** The latest, oldest first. */
  journal: (Omit<Entry, "decision" | "text"> & { text: string })[];
}

export interface Snapshot extends OpenSnapshot {
  visits: Record<Npc, Visit>;
  host: HostStatus<string>;
  saves: ShownSaves;
  /** The run in progress, where no mod shows its screens. */
  saved: SavedScene | undefined;
  /** It rises whenever another server is chosen for memories. */
  serverChanges: number;
}

const latestOf = ({ entries }: Journal): Snapshot["journal"] =>
  entries
    .filter(({ kind }) => kind !== "advice")
    .slice(-12)
    .map((entry) => ({ ...entry, text: inPageWords(entry.text) }));

function hostOf(status: HostStatus): HostStatus<string> {
  if (status.state === "failed") return { ...status, problem: inPageWords(status.problem) };
  if (status.state !== "running") return status;
  return { ...status, notes: status.notes.map(inPageWords), problem: status.problem && inPageWords(status.problem) };
}

function visitOf({ setback, ...scene }: Scene): Visit {
  if (!setback) return scene;
  const { error, at } = setback;
  return { ...scene, setback: { at, text: errorOnPage(error), isCancelled: error instanceof Cancelled } };
}

export function openSnapshotOf(services: Services, isLocked = true): OpenSnapshot {
  const { driver, openJournal, run, linkManager, staging } = services;
  const { potions, planned } = driver;
  // With no mod, the run is known from the saves, which need the secret.
  const live = isLocked && !driver.link ? undefined : run.live();
  return {
    ...services.status(!isLocked),
    ...{ version, potions, isLocked, linkChoice: linkManager.choice, lastLink: services.lastLink() },
    belt: beltOf(driver, live),
    demo: staging && { home: staging.home, outcome: staging.outcome() },
    run: live && { ...live, ...{ deck: undefined, relics: undefined } },
    fight: planned && fightScene(planned.fight, planned.plan),
    screen: screenScene(driver),
    progress: runScene(driver),
    journal: latestOf(openJournal),
  };
}

export function snapshotOf(services: Services, talks: Conversations, serverChanges: number): Snapshot {
  const [{ status }, { saves }] = [services.host, services];
  return {
    ...openSnapshotOf(services, false),
    saves: shownSaves(saves.status),
    saved: saves.current && savedScene(saves.current),
    visits: Object.fromEntries(Npc.options.map((npc) => [npc, visitOf(talks.scene(npc))])) as Snapshot["visits"],
    host: hostOf(status),
    serverChanges,
    journal: latestOf(services.journal),
  };
}
