import * as z from "zod";
import { Line, Npc } from "../../../worker/api/talk.ts";
import { Failure } from "../../basics/failure.ts";
import { lastKnown, reach, syncNow } from "../../memory/account.ts";
import { Unreachable } from "../../memory/errors.ts";
import { knownFolder } from "../../memory/identity.ts";
import { modelStatus } from "../../memory/model/setup.ts";
import { homeOf } from "../../memory/servers.ts";
import { type SpireTalkUse, spireTalkInUse } from "../../memory/spiretalk/use.ts";
import type { Services } from "../../services.ts";
import { errorOnPage, inPageWords } from "../words.ts";
import { call, Nothing } from "./call.ts";
import { home } from "./home.ts";

export interface Standing {
  /** Where memories live: not chosen yet, never reached, out of reach for now, or reached. */
  home: "none" | "unreached" | "away" | "here";
  /** What else went wrong with the memories or the model's settings. */
  problem?: string;
  isScripted: boolean;
  /** The day's cap on model calls, once it is reached. */
  reachedCap?: number;
  /** Present while the SpireTalk mod owns the visits. */
  spireTalk?: SpireTalkUse;
}

/** Fetches what is new, and tells what stands in the way of a talk. */
async function standingOf({ dataDir, watch }: Services, signal: AbortSignal): Promise<Standing> {
  const { model, problem, dailyCap, today } = await modelStatus(dataDir);
  const standing: Standing = {
    ...{
      home: "none",
      problem: problem && inPageWords(problem),
      isScripted: false,
      spireTalk: await spireTalkInUse(dataDir, Date.now(), watch),
    },
    reachedCap: model && dailyCap !== null && today.calls >= dailyCap ? dailyCap : undefined,
  };
  const server = await homeOf(dataDir);
  if (!server) return standing;
  try {
    const client = await reach({ dataDir, signal });
    Object.assign(standing, { home: "here", isScripted: !model && !problem && !client.hasModel });
    await syncNow(client);
  } catch (error) {
    if (!(error instanceof Unreachable)) return { ...standing, home: "here", problem: errorOnPage(error) };
    const home = (await knownFolder(dataDir, server)) ? "away" : "unreached";
    return { ...standing, home, isScripted: home === "away" && !model && !problem };
  }
  return standing;
}

const Whom = z.object({ npc: Npc });
const Utterance = z.union([z.object({ acceptDeal: z.boolean() }), z.object({ line: z.string() })]);

export const talkCalls = {
  standing: call(Nothing, (services, _, signal) => standingOf(services, signal)),
  affections: call(Nothing, async ({ dataDir }) => {
    const characters = Object.entries((await lastKnown({ dataDir }))?.characters ?? {});
    return Object.fromEntries(characters.map(([npc, { affection, talks }]) => [npc, { affection, talks }]));
  }),
  /** It does not wait for the answer, which belongs to the visit and outlasts the page that asked. */
  speak: call(Whom.extend({ to: Utterance.optional() }), async ({ conversations, dataDir }, { npc, to }) => {
    const talks = await conversations();
    if (to && "line" in to) Line.parse(to.line);
    await home({ dataDir });
    const { state, waiting } = talks.scene(npc);
    if (waiting) throw new Failure("The last line has not been answered yet.");
    if (to && state !== "open") throw new Failure("That visit is over, so this was not sent.");
    // What goes wrong is kept in the scene. The page's suggestions have no numbers, so a line is said as it stands.
    talks.speak(npc, to && "line" in to ? { ...to, literal: true } : to).catch(() => {});
  }),
  linesAhead: call(Whom, async ({ conversations, dataDir }, { npc }, signal) => {
    await home({ dataDir });
    return (await conversations()).linesAhead(npc, signal);
  }),
  cancelLine: call(Whom, async ({ conversations }, { npc }) => (await conversations()).cancel(npc)),
};
