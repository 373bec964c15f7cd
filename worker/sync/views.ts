// Records as the player sees them.
import type { AffectionChange, History, Memory, RunRecord } from "../api/memory.ts";
import { killerOf, theKiller } from "../api/names.ts";
import type { PastRun } from "../api/past.ts";
import { msOf, type ProfileLedger, proseOf } from "../api/profile-sync.ts";
import type { Sketch } from "../api/same-run.ts";
import { titleOf } from "../api/talk.ts";
import { tierOf } from "../dialogue/affection.ts";
import { type Bond, type Note, Run, type RunOutline } from "../dialogue/book.ts";
import { curveOf } from "../dialogue/curve.ts";
import { shownDeal } from "../dialogue/deals.ts";
import { climberOf, isOwn } from "../dialogue/notes.ts";
import { summaryOf } from "../dialogue/run.ts";
import { exchangesOf } from "./lines.ts";
import type { Body } from "./records.ts";

export const shownNotes = (notes: Note[]): Memory["fights"] =>
  notes.map((note) => ({ id: note.id, text: note.text, own: isOwn(note) || undefined }));

export function shownBond(bond: Bond): Memory["characters"][string] {
  const { affection, talks, notes, bestKeepsake: bestLevel, engravings, vowAt } = bond;
  const keepsake = bestLevel || engravings ? { bestLevel, engravings, vowAt } : undefined;
  return { affection, tier: tierOf(affection), talks, notes: shownNotes(notes), keepsake };
}

export function sketchOfRun({ state, seenAt, ending }: RunOutline): Sketch {
  const { key, character, ascension, players, floor, relics } = state;
  return { key, seenAt, outcome: ending?.outcome, character, ascension, players, floor, relics };
}

export function sketchOfPast(key: string, run: PastRun): Sketch {
  const { startedAt, seconds, outcome, character, ascension, players, floors, relics, lostRelics } = run;
  const [seenAt, floor] = [startedAt + seconds * 1000, floors.length];
  return { key, seenAt, outcome, character, ascension, players, floor, relics, lostRelics, startedAt };
}

export function summaryOfPast({ character, outcome, floor }: Sketch, killer: string | undefined): string {
  const where = floor ? ` on floor ${floor}` : "";
  const fell = `died${killer ? ` to ${theKiller(killerOf(killer))}` : ""}${where}`;
  return `${climberOf({ character })} ${outcome === "victory" ? "won" : outcome === "death" ? fell : `gave up${where}`}.`;
}

export function shownPast(key: string, run: PastRun): RunRecord {
  const [sketch, { killer, floors, mode, isPlayerGuessed }] = [sketchOfPast(key, run), run];
  const summary = summaryOfPast(sketch, killer);
  return {
    id: key,
    ...sketch,
    summary,
    deals: [],
    keepsakes: {},
    curve: curveOf(floors),
    maxHp: floors.at(-1)?.maxHp,
    mode,
    isPlayerGuessed,
  };
}

export const shownRun = (run: RunOutline): RunRecord => ({
  id: run.state.runId,
  ...sketchOfRun(run),
  summary: summaryOf(run),
  deals: run.deals.map(shownDeal),
  keepsakes: Object.fromEntries(
    Object.entries(run.met).flatMap(([npc, { keepsake }]) => (keepsake ? [[npc, keepsake]] : [])),
  ),
  narrator: run.ending?.narrator,
  epilogue: run.epilogue,
  retellings: run.retellings,
  curve: run.curve,
  maxHp: run.state.maxHp,
});

export const shownChange = ({ npc, runId, at, delta }: Body<"affection">): AffectionChange => ({
  npc,
  runId,
  at,
  delta,
});

export const shownLines = (visitId: string, visit: Body<"visits">): History["lines"] =>
  exchangesOf(visitId, visit).flatMap(({ id, said, reply }): History["lines"] => [
    ...(said ? [{ speaker: "player", text: said, id } as const] : []),
    ...(reply ? [{ speaker: "character", text: visit.lines ? proseOf({ text: reply }) : reply, id } as const] : []),
  ]);

/** SpireTalk's runs, as far as its deals and epilogues tell of them. None has a narrator who has yet to speak. */
export function shownModRuns({ deals, epilogues }: ProfileLedger): RunRecord[] {
  return [...new Set([...deals, ...epilogues].map(({ run }) => run))].map((key) => {
    const [made, told] = [deals.filter(({ run }) => run === key), epilogues.findLast(({ run }) => run === key)];
    const fate = told ? (told.win ? "won" : `fell on floor ${told.floor}`) : "made a deal";
    const character = key?.split(":")[1] || undefined;
    return {
      ...{ id: `spiretalk/${key}`, character, floor: told?.floor },
      seenAt: msOf(told ?? made.at(-1) ?? {}),
      summary: `In SpireTalk, the ${titleOf(character ?? "climber")} ${fate}.`,
      outcome: told && (told.win ? "victory" : "death"),
      deals: made.flatMap(({ param, progress, ...deal }) => {
        const bargain = { ...deal, target: param, spent: progress, gold: 50, act: deal.madeAct + 1, step: 0 };
        const known = Run.shape.deals.element.safeParse(bargain).data;
        return known ? [shownDeal(known)] : [];
      }),
      keepsakes: {},
      narrator: told?.npc,
      epilogue: told?.text,
    };
  });
}
