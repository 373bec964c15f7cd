import { basename } from "node:path";
import { Failure } from "../basics/failure.ts";
import { counted, say, warn } from "../basics/terminal.ts";
import { PlannerThread } from "../driver/planning/thread.ts";
import { title } from "../game/index.ts";
import { readFinishedRun } from "../links/saves/finished.ts";
import { runFilesOf } from "../links/saves/places.ts";
import { readConsent } from "../memory/saves/consent.ts";
import { searchAgreed } from "../memory/saves/finding.ts";
import type { DecisionKind } from "../review/past-decision.ts";
import { review as reviewOf } from "../review/review.ts";
import type { Review, ReviewedDecision, ReviewedOption } from "../review/reviewed.ts";
import { placeName } from "../review/verdict.ts";

const KINDS: Record<DecisionKind, { name: string; did: string; wouldHave: string }> = {
  card_reward: { name: "Card", did: "took", wouldHave: "taken" },
  gift: { name: "Gift", did: "took", wouldHave: "taken" },
  event: { name: "Event", did: "chose", wouldHave: "chosen" },
  rest: { name: "Rest site", did: "chose", wouldHave: "chosen" },
  upgrade: { name: "Upgrade", did: "upgraded", wouldHave: "upgraded" },
  removal: { name: "Removal", did: "removed", wouldHave: "removed" },
  shop: { name: "Shop", did: "bought", wouldHave: "bought" },
};

async function latestRunFile(dataDir: string): Promise<string> {
  const { folders = [] } = (await readConsent(dataDir)) ?? {};
  const { profiles } = await searchAgreed({ usual: true, folders });
  const files = (await Promise.all(profiles.map(runFilesOf))).flat();
  // Each is named for its start.
  const [latest] = files.sort((a, b) => basename(b).localeCompare(basename(a), "en", { numeric: true }));
  if (latest) return latest;
  throw new Failure("No finished run was found in the game's saves. Name a .run file: spirelink review FILE");
}

const namesOf = (options: readonly ReviewedOption[]): string => options.map(({ name }) => name).join(", ") || "nothing";
const takenIn = ({ ranking }: ReviewedDecision): ReviewedOption[] => ranking.filter(({ isTaken }) => isTaken);
const advisedIn = ({ ranking }: ReviewedDecision): ReviewedOption[] => ranking.filter(({ isAdvised }) => isAdvised);

function headline({ character, ascension, start, outcome, killer, floors }: Review["run"]): string {
  const end = { victory: "won", abandoned: "abandoned", death: killer ? `killed by ${placeName(killer.id)}` : "died" };
  const day = new Date(1000 * start).toDateString();
  return `${title(character)}, Ascension ${ascension}, ${day}: ${end[outcome]}${floors > 0 ? ` on floor ${floors}` : ""}.`;
}

function inFull(decision: ReviewedDecision, rank: number): string[] {
  const { floor, place, hp, maxHp, kind } = decision;
  const [taken, advised] = [takenIn(decision), advisedIn(decision)];
  const deed = (verb: string, options: ReviewedOption[]): string =>
    options[0]?.id === "skip" ? "skipped the cards" : `${verb} ${namesOf(options)}`;
  return [
    `${rank + 1}. Floor ${floor}, ${place}, at ${hp}/${maxHp} HP`,
    `   You ${deed(KINDS[kind].did, taken)}. ${taken[0]?.reason}`,
    `   spirelink would have ${deed(KINDS[kind].wouldHave, advised)}. ${decision.reason}`,
  ];
}

function inBrief(decision: ReviewedDecision): string[] {
  const { floor, kind, verdict, reason } = decision;
  const other = `spirelink: ${namesOf(advisedIn(decision))}`;
  const beside = { same: "same", close: `${other} (a close call)`, differs: other, unknown: "spirelink cannot tell" };
  const row = `${String(floor).padStart(5)}  ${KINDS[kind].name.padEnd(9)}  ${namesOf(takenIn(decision)).padEnd(24)}`;
  return [
    `${row}  ${beside[verdict]}`,
    ...(verdict === "differs" && kind !== "shop" ? [`${"".padEnd(20)}${reason}`] : []),
  ];
}

function linesOf({ run, decisions, matteredMost, unknown, warnings }: Review): string[] {
  if (decisions.length === 0) return [headline(run), ...warnings, "There is no decision to go through."];
  const count = (wanted: string): number => decisions.filter(({ verdict }) => verdict === wanted).length;
  const besides = count("close") > 0 ? `, with ${counted(count("close"), "close call")} besides` : "";
  const top = matteredMost.flatMap((at) => decisions[at] ?? []);
  return [
    headline(run),
    `Of ${counted(decisions.length, "decision")}, spirelink would have made ${count("same")} the same${besides}.`,
    ...warnings,
    ...(top.length > 0 ? ["", "What mattered most", ...top.flatMap(inFull)] : []),
    "",
    `Floor  ${"Decision".padEnd(9)}  Your choice`,
    ...decisions.flatMap(inBrief),
    "",
    ...(unknown.length > 0 ? [`Unknown to spirelink: ${unknown.join(", ")}.`] : []),
    "This is a second opinion, and it can be wrong. A run's file has no map and no shop prices, so usual ones are assumed.",
  ];
}

export async function review(
  file: string | undefined,
  options: { dataDir: string; json?: boolean; player?: number },
): Promise<void> {
  const run = await readFinishedRun(
    file ?? (await latestRunFile(options.dataDir)),
    options.player && options.player - 1,
  );
  if (run.isPlayerGuessed)
    run.warnings.push(`Of its ${run.players} players, this is the host. For another, add --player 2 or the like.`);
  const planner = new PlannerThread(warn);
  try {
    const reviewed = await reviewOf(run, planner);
    say(options.json ? JSON.stringify(reviewed) : linesOf(reviewed).join("\n"));
  } finally {
    await planner.close();
  }
}
