// The account's contents in the mod's form. Ids and times are derived, so every machine writes the same ones.
import { isForgotten } from "../../../../worker/api/forgetting.ts";
import { type ModDeal, type ModEpilogue, type ModLine, msOf } from "../../../../worker/api/profile-sync.ts";
import type { Account, Note, Remembered, Run } from "./account.ts";
import { type Character, digest, type FileNote, utcOf } from "./format.ts";
import { OUR_RUN } from "./outgoing.ts";

/** A visit's note has its greeting's id, so the note and the visit's lines get the same key. */
export const keyInFile = ({ id, spiretalk }: Note): string => (spiretalk ? id : digest(id));
export const deletedKeys = ({ deleted }: Account): Set<string> => new Set(deleted.flatMap((id) => [id, digest(id)]));

export function fileNote(note: Note): FileNote {
  const { text, source, runId, at, spiretalk } = note;
  if (spiretalk) return { ...spiretalk, text };
  const id = keyInFile(note);
  return {
    ...{ id, text, source: source === "visit" ? "auto" : source === "player" ? source : "road" },
    ...{
      utc: utcOf(at),
      run: source === "player" ? null : OUR_RUN + (runId ?? ""),
      visit: source === "visit" ? id : null,
    },
  };
}

export const fileLines = ({ visits }: Remembered): ModLine[] =>
  Object.values(visits).flatMap(({ at, runId = "", turns, lines }) => {
    if (lines) return lines;
    const visit = digest(turns[0]?.id ?? "");
    // To the mod, a player's line that starts with a bracket is a stage note.
    const spoken = turns.flatMap(({ line, text }) => [
      { role: "player", text: line?.replace(/^\[/, "(") ?? "[The climber arrives.]" },
      { role: "npc", text },
    ]);
    return spoken.map((line, place) => ({ ...line, utc: utcOf(at, place), run: OUR_RUN + runId, visit }));
  });

/** The file has yet to follow a forgetting, so what it says of the keepsake is from before that. */
export const holdsForgotten = ({ history, memories }: Character, { bond }: Remembered): boolean =>
  [...history, ...memories].some((each) => each.utc && isForgotten(bond, msOf(each)));

const originOf = ({ state, seenAt }: Run): Pick<ModDeal, "run" | "utc"> => ({
  run: OUR_RUN + state.runId,
  utc: utcOf(seenAt),
});
const int32 = (value: number): number => Math.max(0, Math.min(value, 2 ** 31 - 1));

/** Only settled ones, marked as told: the mod must neither judge a deal of ours nor announce it again. */
export const fileDeals = ({ outcomes, runs }: Account): ModDeal[] => [
  ...outcomes.deals,
  ...runs.flatMap((run) =>
    run.deals
      .filter(({ status }) => ["kept", "broken", "void"].includes(status))
      .map(({ id, npc, type, status, target, spent, act }) => ({
        ...{ id: digest(id, 12), npc, type, status, told: true, ...originOf(run) },
        ...{ param: int32(target), progress: int32(spent), madeAct: int32(act - 1), targetAct: int32(act) },
      })),
  ),
];

export const fileEpilogues = ({ outcomes, runs }: Account): ModEpilogue[] => [
  ...outcomes.epilogues,
  ...runs.flatMap((run) => {
    const { epilogue: text, ending, state } = run;
    if (!text || !ending?.narrator) return [];
    return {
      npc: ending.narrator,
      text,
      win: ending.outcome === "victory",
      floor: int32(state.floor ?? 0),
      ...originOf(run),
    };
  }),
];
