// How a save moves the run on. With no mod the saves say where the player is; with one, see beside-saves.ts.
import { title } from "../game/index.ts";
import type { CurrentSave, FinishedRun } from "../links/saves/saved-run.ts";
import type { RunFacts } from "../links/sighting.ts";
import { type Advanced, seenThrough, stamp } from "./advance.ts";
import { SAVES, SAVES_OBSERVE } from "./beside-saves.ts";
import { inferEnd, seeEnd } from "./endings.ts";
import { limited } from "./limits.ts";
import { type Progress, withFacts } from "./progress.ts";
import { enterAct, fightOf, recordedRoom, roomOf, seeFloors, stepOnto } from "./saved-floors.ts";
import type { Known } from "./tracker.ts";

const AS_SAVES = { link: SAVES, observes: SAVES_OBSERVE };

type Followed = Progress & Required<Pick<Progress, "saved">>;
type Held = Pick<FinishedRun, "character" | "ascension" | "deck" | "relics" | "potions" | "potionSlots">;

const heldFacts = ({ character, ascension, deck, relics, potions, potionSlots }: Held, actId?: string): RunFacts =>
  limited({
    ...{ character, ascension, potions, potionSlots, actName: actId && title(actId) },
    ...{ deck: deck.map(({ id }) => id), relics: relics.map(({ id }) => id) },
  });

/** Most mods give no key. The game saves on entering a room, so a mod that is watching is within a floor of its save. */
function isSameRun({ run, step, ended }: Progress, save: CurrentSave, hasMod: boolean): boolean {
  if (run.key) return run.key === save.key;
  const { character, ascension, act, floor } = save.run;
  const facts = { character, ascension, players: save.players };
  const agrees = (["character", "ascension", "players"] as const).every(
    (fact) => (run[fact] ?? facts[fact]) === facts[fact],
  );
  const ahead = run.floor === undefined ? act - (run.act ?? act) : floor - run.floor;
  const slack = run.floor === undefined ? 0 : 1;
  return step > 0 && !ended && agrees && ahead >= -slack && (ahead <= slack || !hasMod);
}

/** The floors before the one on which the saves join a run are not told. */
function joined(progress: Progress, { key, start, run, players }: CurrentSave): Followed {
  if (progress.saved) return { ...progress, saved: progress.saved };
  const { character, ascension, act } = run;
  const floor = Math.min(progress.run.floor ?? run.floor, run.floor);
  const isNew = progress.step === 0;
  const saved = { key, start, floor, act: isNew ? 0 : (progress.run.act ?? act), shown: 0 };
  if (progress.link !== SAVES) saved.shown = progress.run.floor ?? floor;
  return {
    ...progress,
    saved,
    run: withFacts({ ...progress.run, key }, { character, ascension, players, act: progress.run.act ?? act }),
  };
}

function goOn(earlier: Followed, save: CurrentSave, hasMod: boolean, { newId }: Known): Advanced {
  const { run, room, floors } = save;
  const { act, floor, hp, maxHp, gold } = run;
  const { saved } = earlier;
  const shown = hasMod ? Math.max(floor, saved.shown) : saved.shown;
  // A mod knows more of a floor than its save does.
  const leads = !hasMod && (floor !== shown || earlier.link === SAVES);
  const progress: Progress = { ...earlier, ...(leads && seenThrough(earlier, AS_SAVES)), saved: { ...saved, shown } };
  if (leads) progress.run = withFacts(progress.run, { ...heldFacts(run, run.actId), floor });

  const [last, standing] = [floors.at(-1), { act, floor, hp, maxHp, gold }];
  const happened = [...seeFloors(progress, floors, floor, true), ...enterAct(progress, { act, floor }, last)];
  if (leads) {
    const here = room?.moment === "entered" ? roomOf(room.type, floor, room.npc) : room && last && recordedRoom(last);
    happened.push(...stepOnto(progress, standing, here));
    progress.run = { ...progress.run, floorInAct: run.at?.row };
  }
  progress.saved = { ...saved, act: Math.max(act, saved.act), floor, shown };
  return {
    progress,
    events: stamp(progress, progress.step > 0 ? happened : [{ kind: "run_started" }, ...happened], newId),
  };
}

/**
 * Undefined if it is not the save of the run that is being played. One that was written before the game was last
 * heard is of a run that has been put aside.
 */
export function seeSave(
  known: Known,
  save: CurrentSave,
  { writtenAt, hasMod }: { writtenAt: number; hasMod: boolean },
): Advanced | undefined {
  const { progress: earlier, heardAt, newId } = known;
  if (earlier && isSameRun(earlier, save, hasMod)) {
    if (earlier.ended) return undefined;
    return goOn(joined(earlier, save), save, hasMod, known);
  }
  // A mod begins its own run, which the save then joins. But it cannot always tell one run from the next.
  if (writtenAt < heardAt || (hasMod && !earlier?.saved)) return undefined;
  const ending = earlier?.step && !earlier.ended ? stamp({ ...earlier }, [inferEnd(earlier)], newId) : [];
  const blank = { run: { runId: newId() }, step: 0, link: SAVES };
  const { progress, events } = goOn(joined(blank, save), save, false, known);
  return { progress, events: [...ending, ...events] };
}

export function seeFinished({ progress: earlier, now, newId }: Known, run: FinishedRun): Advanced | undefined {
  if (earlier?.saved?.key !== run.key || earlier.ended) return undefined;
  const { floors, outcome, killer } = run;
  const [before, last] = [floors[floors.length - 2], floors.at(-1)];
  const leads = floors.length > earlier.saved.shown || earlier.link === SAVES;
  const progress = leads ? seenThrough(earlier, AS_SAVES) : { ...earlier };
  if (leads) progress.run = withFacts(progress.run, { ...heldFacts(run, run.acts.at(-1)), floor: floors.length });
  const happened = seeFloors(progress, floors, floors.length, outcome === "victory");
  if (leads && last) progress.run = withFacts(progress.run, { hp: last.hp, maxHp: last.maxHp, gold: last.gold });
  if (outcome === "death")
    progress.fight =
      killer?.kind === "encounter" && last ? { ...fightOf(last, before), hp: 0, turn: last.turns } : undefined;
  // Abandoning a run does not break a deal.
  happened.push(...seeEnd(progress, { kind: "end", outcome: outcome === "abandoned" ? "unknown" : outcome }, now));
  return { progress, events: stamp(progress, happened, newId) };
}
