// The saves' service. Until there is consent, or a face asks something of it, it loads nothing more and has no timer.

import { Failure, messageOf } from "../../basics/failure.ts";
import { type Message, withoutHints } from "../../basics/message.ts";
import { TaskQueue } from "../../basics/task-queue.ts";
import { explain } from "../../driver/faults.ts";
import type { CurrentSave } from "../../links/saves/saved-run.ts";
import { type Consent, isGiven, REFUSED, readConsent, writeConsent } from "./consent.ts";
import type { Following, Parts } from "./following.ts";
import type { Ranked, Saves, SavesStatus } from "./saves.ts";

const LOOK_MS = 1000;

const NOT_FOLLOWED: Message = ["spirelink is not following the game's saves.", { code: "follow_saves" }];
const NO_RUN = "The game's saves show no run in progress. Start or continue one in the game.";

export interface SavesService extends Saves {
  /** The last save of the run in progress, whatever mod is in command. */
  readonly save: CurrentSave | undefined;
  /** The first half of `look`: it does not wait for the import or the advice. */
  reload(): Promise<unknown>;
}

export async function startSaves(parts: Parts): Promise<SavesService> {
  const { dataDir, gameDir, journal, planner, tracker } = parts;
  let consent: Consent | undefined;
  let following: Following | undefined;
  let typed: { save: CurrentSave; gifts: Ranked } | undefined;
  let timer: NodeJS.Timeout | undefined;
  const looks = new TaskQueue();
  let [isClosed, lastProblem] = [false, ""];

  function report(problem: Message): void {
    if (withoutHints(problem) !== lastProblem) journal.add("problem", problem);
    lastProblem = withoutHints(problem);
  }

  /** A command may have changed it, or deleted it with the account. */
  async function reread(): Promise<void> {
    const before = JSON.stringify(consent);
    try {
      consent = await readConsent(dataDir);
    } catch (error) {
      return report([messageOf(error), { code: "follow_saves" }]);
    }
    if (JSON.stringify(consent) !== before) journal.changed();
    tracker.followSaves(isGiven(consent));
    if (isGiven(consent)) return;
    const closing = following?.close();
    following = undefined;
    await closing;
  }

  async function lookNow(isAsked: boolean): Promise<Promise<void>[]> {
    clearTimeout(timer);
    if (isClosed) return [];
    try {
      await reread();
      if (!isGiven(consent)) return [];
      following ??= new (await import("./following.ts")).Following(parts);
      return await following.look(consent, isAsked);
    } catch (error) {
      report(explain(error));
      return [];
    } finally {
      if (isGiven(consent)) timer = setTimeout(look, LOOK_MS, false).unref();
    }
  }

  const look = (isAsked: boolean): Promise<Promise<void>[]> => looks.add(() => lookNow(isAsked));

  function followed(): Following {
    if (!following) throw new Failure(NOT_FOLLOWED);
    return following;
  }

  await reread();
  // Start-up does not wait for it.
  if (isGiven(consent)) void look(false);

  return {
    get status(): SavesStatus {
      const { added = 0, problems = [], ...more } = following?.importer.status ?? {};
      return {
        ...{ consent: isGiven(consent) ? "given" : consent ? "refused" : "unasked", found: following?.found },
        ...{ ...more, added, problems: [...(following?.inProgress.files.problems ?? []), ...problems] },
      };
    },
    get current() {
      return following?.inProgress.save && !parts.link()?.choices ? following.adviser.current : undefined;
    },
    get save() {
      return following?.inProgress.save;
    },
    get typedGifts() {
      return typed?.save === following?.inProgress.save ? typed?.gifts : undefined;
    },
    async find(folder) {
      const { foundBy, search } = await import("./finding.ts");
      return foundBy(await search(folder, gameDir));
    },
    async follow(folder) {
      const { agree, foundBy } = await import("./finding.ts");
      const agreed = await agree(dataDir, folder, gameDir);
      await look(true);
      return foundBy(agreed);
    },
    async off() {
      await writeConsent(dataDir, REFUSED);
      await look(true);
    },
    reload: () => look(true),
    async look() {
      await Promise.all(await look(true));
    },
    async review(key, options) {
      await looks.finished();
      const { importer, profiles } = followed();
      return (await import("../../review/review.ts")).review(await importer.runWith(key, profiles), planner, options);
    },
    complete: async (text, kind) =>
      (await import("./offers.ts")).completions(following?.inProgress.save ?? {}, text, kind),
    async rank(names, kind) {
      // The fight may have been won a moment ago.
      await look(false);
      const { save } = followed().inProgress;
      if (!save) throw new Failure(NO_RUN);
      const [{ offerOf }, { ranked }] = await Promise.all([import("./offers.ts"), import("./advice.ts")]);
      const offer = await ranked(planner, save.run, offerOf(save, names, kind));
      if (offer.choice.decision?.kind === "event" && save.room?.moment === "entered") typed = { save, gifts: offer };
      return offer;
    },
    async close() {
      isClosed = true;
      await looks.finished();
      clearTimeout(timer);
      await following?.close();
    },
  };
}
