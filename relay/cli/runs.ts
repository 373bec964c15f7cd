import { levelName, titleOf } from "../../worker/api/talk.ts";
import { Failure } from "../failure.ts";
import { recall } from "../memory/account.ts";
import { newestRuns } from "../memory/sync/mirror.ts";
import { hearEpilogue } from "../memory/visit.ts";
import { leaveToSpireTalk } from "../spiretalk/use.ts";
import { oneLine, say } from "../terminal.ts";
import type { AccountOptions } from "./options.ts";

const RUNS_PER_PAGE = 10;

function countFrom(text: string, what: string): number {
  if (!/^[1-9]\d{0,3}$/.test(text.trim())) throw new Failure(`${what} is a number, from 1 for the newest.`);
  return Number(text);
}

export async function runs(options: AccountOptions & { page: string }): Promise<void> {
  const page = countFrom(options.page, "A page");
  const all = newestRuns(await recall(options));
  const runs = all.slice((page - 1) * RUNS_PER_PAGE, page * RUNS_PER_PAGE);
  if (options.json) return say(JSON.stringify({ runs }));
  if (runs.length === 0)
    say(page > 1 ? "There are no older runs." : "No run has been seen yet. Play with the relay running.");
  for (const [at, { seenAt, summary, deals, keepsakes, narrator, epilogue }] of runs.entries()) {
    const number = (page - 1) * RUNS_PER_PAGE + at + 1;
    say(`${number}. ${new Date(seenAt).toDateString()}: ${oneLine(summary)}`);
    const given = Object.entries(keepsakes).map(([npc, level]) => `${titleOf(npc)}, ${levelName(level)}`);
    if (given.length > 0) say(`   Keepsakes: ${given.join("; ")}`);
    for (const { npc, terms, status } of deals) say(`   Deal with ${titleOf(npc)}, to ${terms}: ${status}`);
    if (narrator && epilogue) say(`   ${titleOf(narrator)}'s epilogue: ${oneLine(epilogue)}`);
    else if (narrator)
      say(`   ${titleOf(narrator)} can tell its story, with a model: \`spirelink epilogue ${number}\``);
  }
  if (all.length > page * RUNS_PER_PAGE) say(`For older runs, add --page ${page + 1}.`);
}

/** The model is called the first time that a run's epilogue is asked for, and never again. */
export async function epilogue(number: string | undefined, options: AccountOptions): Promise<void> {
  const place = number === undefined ? undefined : countFrom(number, "A run") - 1;
  const runs = newestRuns(await recall(options));
  const run = place === undefined ? runs.find(({ narrator }) => narrator) : runs[place];
  if (!run?.epilogue) await leaveToSpireTalk(options.dataDir, "epilogue");
  if (!run) {
    const cause = place === undefined ? "No run has ended in which you talked with someone." : "There is no such run.";
    throw new Failure(`${cause} \`spirelink runs\` lists them.`);
  }
  const { narrator: npc, epilogue: text } = run;
  const told = npc && text ? { npc, text } : await hearEpilogue(run.id, options);
  say(
    options.json
      ? JSON.stringify(told)
      : `${oneLine(run.summary)}\n${told.text.replace(/^/gm, `${titleOf(told.npc)}: `)}`,
  );
}
