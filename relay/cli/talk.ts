import { createInterface } from "node:readline";
import { type Answer, Line, Npc, titleOf } from "../../worker/api/talk.ts";
import { connect } from "../cloud/client.ts";
import { deliver } from "../cloud/deliver.ts";
import { modelFrom } from "../cloud/model.ts";
import { chosenServer } from "../cloud/servers.ts";
import { openVisit } from "../cloud/visit.ts";
import { Failure, messageOf } from "../failure.ts";
import { say, warn } from "../terminal.ts";

interface TalkOptions {
  dataDir: string;
  server?: string;
  json?: boolean;
}

interface VisitOptions extends TalkOptions {
  lines: AsyncIterable<string> | Iterable<string>;
  /** Someone is typing, and can try again after a failure. */
  atTerminal?: boolean;
}

export const talk = (npc: string, options: TalkOptions): Promise<void> =>
  holdVisit(npc, { ...options, lines: inputLines(), atTerminal: process.stdin.isTTY });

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
  const { dataDir, json, lines, atTerminal } = options;
  const npc = npcNamed(name);
  const model = modelFrom(process.env);
  const client = await connect(dataDir, await chosenServer(options), warn);
  await deliver(dataDir, client, warn).catch((error: unknown) => {
    warn(`Run events are waiting in the outbox: ${messageOf(error)}`);
  });

  const speak = openVisit(dataDir, client, npc, model);
  /** Gives whether the visit goes on. */
  async function exchange(line?: string): Promise<boolean> {
    const answer = await speak(line);
    say(json ? JSON.stringify(answer.reply) : shown(npc, answer, !atTerminal || answer.line !== line));
    return answer.reply.linesLeft > 0;
  }

  if (!(await exchange())) return warn(`You have said all you can to ${titleOf(npc)} in this room.`);
  if (!model && !json) warn("No model is set up, so these are scripted lines. Answer with 1, 2 or 3.");
  for await (const typed of lines) {
    if (!typed.trim()) continue;
    const line = Line.safeParse(typed);
    try {
      if (!line.success) throw new Failure(`${line.error.issues[0]?.message}, so that one was not sent.`);
      if (!(await exchange(line.data))) return;
    } catch (error) {
      // Piped lines follow on from replies, so they stop at one that never came.
      if (!(error instanceof Failure) || (line.success && !atTerminal)) throw error;
      warn(`spirelink: ${error.message}`);
      if (!atTerminal) process.exitCode = 1;
    }
  }
}

function npcNamed(name: string): Npc {
  const npc = Npc.safeParse(
    name
      .trim()
      .toUpperCase()
      .replace(/^THE\s+/, ""),
  ).data;
  if (!npc) throw new Failure(`Unknown character "${name}". Choose one of ${Npc.options.join(", ")}.`);
  return npc;
}

function shown(npc: Npc, { reply, line, tier, resumed }: Answer, echo: boolean): string {
  const { text, choices, affection, affectionDelta: delta, linesLeft } = reply;
  const change = delta ? `${delta > 0 ? "+" : ""}${delta} to ` : "";
  const left = ["the visit is over", "1 line left"][linesLeft] ?? `${linesLeft} lines left`;
  return [
    ...(resumed ? ["(You pick up where you left off.)"] : []),
    ...(line && echo ? [`You: ${line}`] : []),
    ...text.split("\n").map((bubble) => `${titleOf(npc)}: ${bubble}`),
    `  (affection ${change}${affection}, ${tier}; ${left})`,
    ...(linesLeft > 0 ? choices.map((choice, at) => `  ${at + 1}. ${choice}`) : []),
    "",
  ].join("\n");
}
