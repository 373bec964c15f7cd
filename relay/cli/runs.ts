import type { RunRecord } from "../../worker/api/memory.ts";
import { cardNameOf, killerOf, nameOf } from "../../worker/api/names.ts";
import type { PastRun } from "../../worker/api/past.ts";
import { levelName, titleOf } from "../../worker/api/talk.ts";
import { Failure } from "../basics/failure.ts";
import { counted, oneLine, say } from "../basics/terminal.ts";
import { recall } from "../memory/account.ts";
import { newestRuns } from "../memory/past/list.ts";
import { savedDetail } from "../memory/past/record.ts";
import { leaveToSpireTalk } from "../memory/spiretalk/use.ts";
import { hearEpilogue } from "../memory/visit.ts";
import type { AccountOptions } from "./options.ts";

const RUNS_PER_PAGE = 10;

function countFrom(text: string, what: string): number {
  if (!/^[1-9]\d{0,4}$/.test(text.trim())) throw new Failure(`${what} is a number, from 1 for the newest.`);
  return Number(text);
}

function sayRun({ seenAt, summary, deals, keepsakes, narrator, epilogue }: RunRecord, number: number): void {
  say(`${number}. ${new Date(seenAt).toDateString()}: ${oneLine(summary)}`);
  const given = Object.entries(keepsakes).map(([npc, level]) => `${titleOf(npc)}, ${levelName(level)}`);
  if (given.length > 0) say(`   Keepsakes: ${given.join("; ")}`);
  for (const { npc, terms, status } of deals) say(`   Deal with ${titleOf(npc)}, to ${terms}: ${status}`);
  if (narrator && epilogue) say(`   ${titleOf(narrator)}'s epilogue: ${oneLine(epilogue)}`);
  else if (narrator) say(`   ${titleOf(narrator)} can tell its story, with a model: \`spirelink epilogue ${number}\``);
}

function saySaved({ ascension, seconds, floors, deck, relics }: PastRun): void {
  say(`   Ascension ${ascension}, ${counted(Math.round(seconds / 60), "minute")}`);
  for (const [at, { room, event, encounter, hp, maxHp, gifts }] of floors.entries()) {
    const names = new Set([event, encounter && killerOf(encounter)].flatMap((id) => (id ? nameOf(id) : [])));
    const taken = gifts ? `: ${gifts.map(nameOf).join(", ")}` : "";
    say(
      `   Floor ${`${at + 1}`.padEnd(2)} ${`${hp}/${maxHp}`.padStart(7)} HP  ${[...names].join(", ") || titleOf(room)}${taken}`,
    );
  }
  const cards = deck.map(({ id, upgraded }) => cardNameOf(id) + (upgraded ? "+" : "")).sort();
  const copies = (card: string): number => cards.filter((each) => each === card).length;
  say(
    `   Deck: ${[...new Set(cards)].map((card) => (copies(card) > 1 ? `${card} x${copies(card)}` : card)).join(", ")}`,
  );
  say(`   Relics: ${relics.map(nameOf).join(", ")}`);
}

async function oneRun(number: number, options: AccountOptions): Promise<void> {
  const run = newestRuns(await recall(options))[number - 1];
  if (!run) throw new Failure("There is no such run. `spirelink runs` lists them.");
  const saved = await savedDetail(run, options);
  if (options.json) return say(JSON.stringify({ run, saved }));
  sayRun(run, number);
  if (saved) saySaved(saved);
  else say("   Its floors and deck are in the game's own saves, which `spirelink saves` reads once the run has ended.");
}

export async function runs(number: string | undefined, options: AccountOptions & { page: string }): Promise<void> {
  if (number !== undefined) return oneRun(countFrom(number, "A run"), options);
  const page = countFrom(options.page, "A page");
  const all = newestRuns(await recall(options));
  const runs = all.slice((page - 1) * RUNS_PER_PAGE, page * RUNS_PER_PAGE);
  if (options.json) return say(JSON.stringify({ runs }));
  if (runs.length === 0)
    say(
      page > 1
        ? "There are no older runs."
        : "No run has been seen yet. `spirelink saves` reads yours from the game's own saves.",
    );
  for (const [at, run] of runs.entries()) sayRun(run, (page - 1) * RUNS_PER_PAGE + at + 1);
  if (all.length > page * RUNS_PER_PAGE) say(`For older runs, add --page ${page + 1}.`);
}

/** The model is called the first time that a run's epilogue is asked for, and again only to retell it. */
export async function epilogue(
  number: string | undefined,
  options: AccountOptions & { retell?: boolean },
): Promise<void> {
  const place = number === undefined ? undefined : countFrom(number, "A run") - 1;
  const runs = newestRuns(await recall(options));
  const run = place === undefined ? runs.find(({ narrator }) => narrator) : runs[place];
  if (!run?.epilogue) await leaveToSpireTalk(options.dataDir, "epilogue");
  if (!run) {
    const cause = place === undefined ? "No run has ended in which you talked with someone." : "There is no such run.";
    throw new Failure(`${cause} \`spirelink runs\` lists them.`);
  }
  const { narrator: npc, epilogue: text } = run;
  if (run.id === run.key && !npc) throw new Failure("Nobody spoke with you in that run, so it has no epilogue.");
  if (options.retell && run.id.startsWith("spiretalk/"))
    throw new Failure("That run is known only from SpireTalk, so its epilogue cannot be retold here.");
  const told =
    npc && text && !options.retell ? { npc, text } : await hearEpilogue({ runId: run.id, replaces: text }, options);
  say(
    options.json
      ? JSON.stringify(told)
      : `${oneLine(run.summary)}\n${told.text.replace(/^/gm, `${titleOf(told.npc)}: `)}`,
  );
}
