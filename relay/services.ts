// Puts the relay's services together. The terminal, the page and MCP are faces on these.

import type { Offers } from "../worker/api/offers.ts";
import type { RunEvent } from "../worker/api/run.ts";
import type { Npc } from "../worker/api/talk.ts";
import { Access } from "./access/access.ts";
import { OpenJournal } from "./access/open-journal.ts";
import { ensureSecret } from "./access/secret.ts";
import { fullMessage } from "./basics/failure.ts";
import type { Message } from "./basics/message.ts";
import { say, warn } from "./basics/terminal.ts";
import type { DemoLauncher } from "./demo/launcher.ts";
import { Driver } from "./driver/driver.ts";
import { type Entry, Journal } from "./driver/journal.ts";
import { Learner } from "./driver/learner.ts";
import { Permission } from "./driver/permission.ts";
import type { Planner } from "./driver/planning/questions.ts";
import { PlannerThread } from "./driver/planning/thread.ts";
import { recordPlay } from "./driver/play-record.ts";
import { changePreferences } from "./driver/preferences.ts";
import { RefusalBook } from "./driver/refusal-book.ts";
import { type Status, statusOf } from "./driver/status.ts";
import { type CommunicationModKind, communicationModKind } from "./links/communication-mod/link-kind.ts";
import { type Clock, SYSTEM_CLOCK } from "./links/contact.ts";
import type { LinkChoice, LinkId } from "./links/link.ts";
import { type Commanded, type LinkKind, LinkManager, turnedOff } from "./links/link-manager.ts";
import { spireMentorKind } from "./links/spire-mentor/link-kind.ts";
import { sts2mcpKind } from "./links/sts2mcp/link-kind.ts";
import type { Conversations } from "./memory/conversations.ts";
import { endChecks } from "./memory/following/under-way.ts";
import { LocalMemories } from "./memory/host/local-memories.ts";
import { withSavedDeck } from "./memory/saves/deck.ts";
import { type SavesService, startSaves } from "./memory/saves/service.ts";
import { type ProfileWatch, watchProfiles } from "./memory/spiretalk/profile/watch.ts";
import { type OutboxSender, startSender } from "./memory/sync/sender.ts";
import type { Watch } from "./memory/watch.ts";
import type { PotionPermission } from "./planner/potion.ts";
import { withFault } from "./port.ts";
import { PlayLog } from "./replay/log.ts";
import { type RunTracker, startRunTracker } from "./run/tracker.ts";

/** What makes a relay a demo. */
export interface Staging {
  /** It takes the place of every mod. */
  link: LinkKind;
  /** The address of the player's own relay. */
  home: string;
  replay(): void;
  /** How its run has ended, if it has. */
  outcome(): "won" | "lost" | undefined;
  /** Stops the play of the player's own relay. */
  stopHome(): Promise<unknown>;
  leave(): void;
}

export interface ServiceOptions {
  dataDir: string;
  autopilot?: boolean;
  /** With `autopilot`: plays the screens between fights too, in every run until it is stopped. */
  wholeRun?: boolean;
  /** These two are remembered. */
  link?: LinkChoice;
  potions?: PotionPermission;
  /** Where a mod listens, if not in its usual place. `off` never looks for it. */
  mentorPort?: number | "off";
  sts2mcpPort?: number | "off";
  /** The Communication Mod is known to be the patched build. */
  patched?: boolean;
  saveDir?: string;
  /** The game's own folder, where it is not the platform's usual one. */
  gameDir?: string;
  server?: string;
  staging?: Staging;
  /** Makes the planner, in place of the usual thread. `report` tells the player of a problem. */
  planner?(report: (problem: string) => void): Planner;
  /** Times the links' silences. */
  clock?: Clock;
  listen(entry: Entry): void;
  onRunEvent?(event: RunEvent): void;
  /** The player has asked, on the page, that spirelink stop. */
  quit?(): void;
}

export interface Services {
  dataDir: string;
  access: Access;
  driver: Driver;
  /** Only callers with the secret read this one. */
  journal: Journal;
  openJournal: Journal;
  learner: Learner;
  run: RunTracker;
  watch: Watch;
  saves: SavesService;
  sender: OutboxSender;
  linkManager: LinkManager;
  communicationMod: CommunicationModKind;
  profiles: ProfileWatch;
  host: LocalMemories;
  /** Present if this relay is a demo. */
  staging: Staging | undefined;
  /** The link that was last in command, before a restart too. */
  lastLink(): LinkId | undefined;
  /** What the saves show needs the secret. */
  status(hasSecret: boolean): Status;
  /** Resolves once a restart would know of the last Stop. */
  playRecorded(): Promise<unknown>;
  /** The mod's posts cannot arrive, for the reason given. */
  loseCommunicationMod(why: string): void;
  /** These two are loaded on first use. */
  conversations(): Promise<Conversations>;
  demo(): Promise<DemoLauncher>;
  quit(): void;
  close(): Promise<void>;
}

/** The lines that a caller may read, oldest first. */
export const linesFor = ({ journal, openJournal }: Services, hasSecret: boolean): Entry[] =>
  (hasSecret ? journal : openJournal).entries;

export async function startServices(options: ServiceOptions): Promise<Services> {
  const { dataDir, link, potions, mentorPort, sts2mcpPort, patched = false, saveDir, gameDir, staging } = options;
  const access = new Access(await ensureSecret(dataDir));
  const [preferences, sender, book] = await Promise.all([
    changePreferences(dataDir, { link, potions }),
    startSender({
      dataDir,
      server: options.server,
      warn,
      tell: options.onRunEvent && say,
      onRefusals: (): Promise<unknown> => book.flush().then(() => book.load()),
    }),
    new RefusalBook(dataDir, warn, (): void => sender.requestSync()).load(),
  ]);
  function record(event: RunEvent): void {
    sender.record(event);
    if (event.kind === "run_started") driver.runChanged("start");
    options.onRunEvent?.(event);
  }
  const run = await startRunTracker(dataDir, record, warn);
  const journal = new Journal(options.listen);
  const openJournal = new OpenJournal(journal);
  const learner = new Learner(book, new PlayLog(dataDir, warn), openJournal);
  const report = (problem: string): void => openJournal.add("problem", problem);
  const planner = options.planner?.(report) ?? new PlannerThread(report);
  const mode = options.autopilot ? (options.wholeRun ? "run" : "autopilot") : "advice";
  const permission = new Permission(mode, preferences.potions, preferences.reservedPotions ?? []);
  const playRecorded = recordPlay(dataDir, permission, openJournal, staging ? undefined : preferences.play);
  const driver: Driver = new Driver(permission, planner, openJournal, learner);
  const saves = await startSaves({
    dataDir,
    gameDir,
    tracker: run,
    planner,
    journal,
    openJournal,
    link: () => driver.link,
  });

  const communicationMod = communicationModKind({ patched, saveDir, hostsCoOp: () => (saves.save?.players ?? 1) > 1 });
  const posted = withFault(communicationMod);
  const mods = [
    mentorPort === "off" ? turnedOff(spireMentorKind(undefined), "--mentor-port") : spireMentorKind(mentorPort),
    sts2mcpPort === "off"
      ? turnedOff(sts2mcpKind(undefined, dataDir), "--sts2mcp-port")
      : sts2mcpKind(sts2mcpPort, dataDir),
    posted.kind,
  ];
  let { lastLink } = preferences;
  let noting: Promise<unknown> | undefined;
  // A taken port loses the Communication Mod for everyone, though few use it.
  const matters = (id: LinkId): boolean => id !== "communication-mod" || [linkManager.choice, lastLink].includes(id);
  const commanded: Commanded = {
    contactChanged: () => journal.changed(),
    commandPassed(to) {
      driver.commandPassed(to);
      if (!to || to.id === lastLink) return;
      lastLink = to.id;
      noting = changePreferences(dataDir, { lastLink }).catch((error: unknown) => warn(fullMessage(error)));
    },
    statusChanged({ id, name }, { state, text }, from) {
      if (state === "waiting" && from.state === "waiting") journal.changed();
      else openJournal.add(state === "fault" && matters(id) ? "problem" : "link", `${name}: ${text}`);
    },
    witnessed: (transition) => learner.witnessed(transition, driver.link?.id),
    opened: (opening) => driver.opened(opening),
    offered: (choice) => driver.offered(withSavedDeck(choice, saves.save?.run)),
    fightOver: () => driver.fightOver(),
    rejected: (rejection) => driver.rejected(rejection),
    refused: (fight, play, cause) => driver.refused(fight, play, cause),
    select: (selection) => driver.select(selection),
    problem: (text, unsafe) => driver.problem(text, unsafe),
    sighted(sighting) {
      run.sighted(sighting, driver.link?.observes ?? [], driver.link?.id);
      if (sighting.kind === "end") driver.runChanged("end");
      journal.changed();
    },
  };
  const linkManager = new LinkManager(staging ? [staging.link] : mods, commanded, options.clock ?? SYSTEM_CLOCK);
  await linkManager.choose(preferences.link);

  function status(hasSecret: boolean): Status {
    const save = hasSecret ? saves.save : undefined;
    return statusOf({ driver, linkManager, matters, results: run.results(), savedAt: save && 1000 * save.savedAt });
  }

  let offersOf: Promise<(npc: Npc) => Promise<Offers | undefined>> | undefined;
  const watch: Watch = async (npc) => {
    if (!npc) return run.watched();
    offersOf ??= import("./memory/offers.ts").then(({ offerReader }) =>
      offerReader({ driver, planner, run, saves, linkManager }),
    );
    // Before the run, since looking at a shop may show that gold has been spent.
    const offers = await (await offersOf)(npc);
    const watched = run.watched();
    return watched && { ...watched, offers };
  };

  const tell = (text: Message): void => journal.add("notice", text);
  const gameIsConnected = (): boolean => driver.link !== undefined && driver.link.control !== "push";
  const profiles = watchProfiles({ dataDir, gameDir, gameIsConnected, watch, tell, warn });

  let talks: Promise<Conversations> | undefined;
  function conversations(): Promise<Conversations> {
    talks ??= import("./memory/conversations.ts").then(
      ({ Conversations }) => new Conversations(dataDir, run.live, watch, () => journal.changed()),
    );
    return talks;
  }

  const host = new LocalMemories(dataDir, journal);
  let launcher: Promise<DemoLauncher> | undefined;
  function demo(): Promise<DemoLauncher> {
    launcher ??= import("./demo/launcher.ts").then(({ demoLauncher }) => demoLauncher(dataDir));
    return launcher;
  }

  async function close(): Promise<void> {
    endChecks(dataDir);
    await Promise.all([linkManager.close(), saves.close()]);
    const helpers = [planner.close(), host.close(), launcher?.then(({ close }) => close()).catch(() => {})];
    await Promise.all([
      profiles.close(),
      learner.close(),
      run.close(),
      sender.close(),
      noting,
      playRecorded(),
      ...helpers,
    ]);
  }
  return {
    dataDir,
    access,
    driver,
    journal,
    openJournal,
    learner,
    run,
    watch,
    saves,
    sender,
    linkManager,
    communicationMod,
    profiles,
    host,
    staging,
    quit: () => options.quit?.(),
    lastLink: () => lastLink,
    status,
    playRecorded,
    loseCommunicationMod: posted.setFault,
    conversations,
    demo,
    close,
  };
}
