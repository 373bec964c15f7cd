import { createInterface } from "node:readline";
import { type Answer, Line, type Npc, titleOf } from "../../worker/api/talk.ts";
import { Failure } from "../basics/failure.ts";
import { sentences } from "../basics/message.ts";
import { say, warn } from "../basics/terminal.ts";
import { npcNamed } from "../basics/typed.ts";
import { keepForOffline } from "../memory/account.ts";
import { isOffline } from "../memory/errors.ts";
import { endChecks } from "../memory/following/under-way.ts";
import { playersVoice } from "../memory/model/voice.ts";
import { leaveToSpireTalk } from "../memory/spiretalk/use.ts";
import { goesOn, isOffering, openVisit, speakerFor, type Visit } from "../memory/visit.ts";
import { awayText, reachOrUseCopy } from "../memory/worker-or-copy.ts";
import { usageText } from "./model.ts";
import type { AccountOptions } from "./options.ts";
import { transcriber } from "./transcript.ts";

interface VisitOptions extends AccountOptions {
  lines: AsyncIterable<string> | Iterable<string>;
  /** Someone is typing, and can try again after a failure. */
  atTerminal?: boolean;
  scripted?: boolean;
}

export const talk = (npc: string, options: AccountOptions): Promise<void> =>
  holdVisit(npc, { ...options, lines: inputLines(), atTerminal: process.stdin.isTTY }).catch((error: unknown) => {
    if (!isOffline(error)) throw error;
    throw new Failure(`You are offline, and this machine has no memories from that Worker yet.\n`, error.full);
  });

/** Reads nothing until the first line is asked for, and lets go of stdin once no more are. */
async function* inputLines(): AsyncGenerator<string> {
  const ask = (): boolean => process.stdin.isTTY && process.stderr.write("> ");
  try {
    ask();
    for await (const line of createInterface({ input: process.stdin })) {
      yield line;
      ask();
    }
  } finally {
    process.stdin.destroy();
  }
}

export async function holdVisit(name: string, options: VisitOptions): Promise<void> {
  const { dataDir, scripted } = options;
  const npc = npcNamed(name);
  await leaveToSpireTalk(dataDir, "talk");
  const own = scripted ? undefined : await playersVoice(dataDir, process.env);
  const client = await reachOrUseCopy(options);
  const voice = scripted ? "scripted" : speakerFor(client, own);
  try {
    await converse(npc, openVisit(dataDir, client, npc, voice), { ...options, scripted: voice === "scripted" });
    if (own && options.atTerminal) warn(await usageText(dataDir));
  } finally {
    await keepForOffline(client.online);
    endChecks(dataDir);
    if (client.away) warn(awayText(client.away));
  }
}

async function converse(npc: Npc, visit: Visit, { json, lines, atTerminal, scripted }: VisitOptions): Promise<void> {
  const transcribe = transcriber(npc);
  function show(answer: Answer, typed?: string): Answer {
    say(json ? JSON.stringify(answer.reply) : transcribe(answer, !atTerminal || answer.line !== typed));
    return answer;
  }

  let last = show(await visit.speak());
  if (!goesOn(last)) return warn(`You have said all you can to ${titleOf(npc)} in this room.`);
  if (scripted && !json) warn("With no model, these are scripted lines. Answer with 1, 2 or 3.");
  let unanswered = "";
  for await (const entered of lines) {
    const typed = entered.trim() ? entered : unanswered;
    if (!typed) continue;
    unanswered = "";
    const [, verdict, rest = ""] =
      /^\/(accept|decline)\b(.*)/s.exec(typed.normalize("NFKC").trim().toLowerCase()) ?? [];
    if (verdict && (!isOffering(last) || /[\p{L}\p{N}]/u.test(rest))) {
      const cause = isOffering(last) ? `Type /${verdict} on a line of its own` : `There is no open offer to ${verdict}`;
      warn(`spirelink: ${cause}. Nothing was sent, and no line was spent.`);
      continue;
    }
    if (!verdict && last.reply.linesLeft === 0) break;
    const line = Line.safeParse(typed);
    try {
      if (!line.success) throw new Failure(`${line.error.issues[0]?.message}, so that one was not sent.`);
      last = show(await (verdict ? visit.answerDeal(verdict === "accept") : visit.speak(line.data)), line.data);
      if (!goesOn(last)) break;
    } catch (error) {
      // Piped lines follow on from replies, so they stop at one that never came.
      if (!(error instanceof Failure) || (line.success && !atTerminal)) throw error;
      warn(sentences("spirelink:", error.full));
      if (line.success) {
        unanswered = typed;
        warn("Press Enter to say it again, or type something else.");
      }
      if (!atTerminal) process.exitCode = 1;
    }
  }
}
