// What each tool does. The work is the services'.

import * as z from "zod";
import { Failure } from "../basics/failure.ts";
import { inTerminalWords } from "../basics/terminal-words.ts";
import { npcNamed } from "../basics/typed.ts";
import { commandText } from "../driver/commands.ts";
import type { Driver } from "../driver/driver.ts";
import type { Entry } from "../driver/journal.ts";
import { type Action, GAME_VERSION, idOf, living, POTIONS, type Target, title } from "../game/index.ts";
import type { Survey, Traits } from "../links/link.ts";
import { recall } from "../memory/account.ts";
import { isDeclined } from "../memory/errors.ts";
import type { SeenFight } from "../planner/seen.ts";
import { linesFor, type Services } from "../services.ts";
import { legalActions, planView } from "./fight-views.ts";
import { answerView, memoriesView } from "./memory-views.ts";
import { runView, surveyView } from "./run-views.ts";
import { rankedView, savedAdviceView } from "./saved-views.ts";
import { adviceView, pickView } from "./screen-views.ts";
import { markSeen, requireSameFight, requireSameScreen } from "./seen.ts";
import { resultView, screenView, situation, statusView, warningOf } from "./situation.ts";
import { discardObjection, suggestion, swapNote, swapObjection } from "./swaps.ts";
import { isPrivate, TOOLS, type Tool, type ToolInput, type ToolName, type ToolResult } from "./tools.ts";
import { Deadline } from "./waiting.ts";
import { needsAgent, PLAYER_STOPPED, WAIT, whoseMove } from "./whose-move.ts";

const LOCKED =
  "Memories need spirelink's secret. The player must give this client the MCP address that `spirelink start` printed, with its ?key=, or use `spirelink mcp --config`. Both are also in Settings, Assistants on its page. The fight tools work without it.";

/** One call of a tool. */
interface Call extends Services {
  /** As much of the journal as the caller may read. */
  lines: Entry[];
  deadline: Deadline;
}

type Handler<Input> = (call: Call, input: Input) => object | Promise<object>;

const armed = ({ link }: Driver): string => ["It takes effect with the next state.", link?.cue].join(" ").trim();

const SAVES: Pick<Traits, "name" | "reads"> = { name: "A save", reads: ["map", "deck"] };

const surveyed = async ({ driver, saves, linkManager, deadline }: Call): Promise<Survey | undefined> =>
  driver.link ? deadline.within(linkManager.survey()) : { run: saves.save?.run };

function requireNoStop({ stopped }: Driver): void {
  if (stopped?.isPlayers) throw new Failure(PLAYER_STOPPED);
}

function currentFight({ fight }: Driver): SeenFight {
  if (!fight) throw new Failure("No fight is in progress.");
  return fight;
}

/** With one enemy, the target may be left out. */
function aim(fight: SeenFight, takes: Target | undefined, given = -1): number {
  const [only, other] = living(fight);
  if (takes !== "enemy") return -1;
  return given < 0 && only && !other ? fight.enemies.indexOf(only) : given;
}

/** The state that the last move has led to. Autopilot may go on from there for minutes, so that is not waited for. */
async function outcome(call: Call, done = call.driver.landed()): Promise<object> {
  const { driver, deadline } = call;
  const [rejection, { fight, choice }] = [driver.rejections.at(-1), driver];
  await deadline.within(done);
  const refusal = driver.rejections.at(-1);
  if (refusal && refusal !== rejection && (driver.stall || driver.link?.control !== "push"))
    throw new Failure(driver.stall ?? `The game refused ${title(refusal.card)} (${refusal.reason}).`);
  const unmoved = driver.link?.control === "key" && driver.fight === fight && driver.choice === choice;
  return { ...situation(call, "action"), ...(unmoved && { note: `Not played yet. ${driver.link?.cue}` }) };
}

async function act(call: Call, command: Action): Promise<object> {
  const { driver } = call;
  requireNoStop(driver);
  requireSameFight(driver, command);
  const text = commandText(currentFight(driver), command);
  if (driver.submit(command) === "sent") return { sent: text, ...(await outcome(call)) };
  return {
    queued: text,
    note: `The game is not being held. ${armed(driver)} It is dropped if its card or target has moved by then.`,
  };
}

function plan({ driver, saves }: Call): object {
  const { fight, choice, screenAdvice } = driver;
  if (!fight && !choice && saves.current) return savedAdviceView(saves.current);
  const suggested = pickView(suggestion(driver));
  if (choice && screenAdvice) return { suggested, ...adviceView(choice, screenAdvice, swapNote(driver)) };
  const line = fight && driver.plan && planView(fight, driver.plan);
  if (choice && suggested !== undefined)
    return { suggested, ...line, note: "Answer the open selection first. Any steps are from before it opened." };
  if (choice) throw new Failure("The planner has no advice on this screen.");
  if (!fight) throw new Failure("No fight is in progress, and no screen is open.");
  if (!line) throw new Failure(driver.noAdvice ?? "There is no plan for this state. The game may be moving.");
  return line;
}

const HANDLERS: { [Name in ToolName]: Handler<ToolInput<Name>> } = {
  sts2_status: ({ driver, run, status, lines }) => ({
    gameSeen: run.live() !== undefined,
    ...statusView(status(true)),
    cue: driver.link?.cue,
    inFight: driver.fight !== undefined,
    result: resultView(run),
    mode: driver.mode,
    potions: driver.link?.potions ? driver.potions : undefined,
    reserved: driver.link?.potions && driver.reserved.length > 0 ? driver.reserved : undefined,
    hold: driver.hold,
    holding: driver.holding,
    queued: driver.queue.texts,
    stall: driver.stall,
    notices: lines
      .flatMap(({ kind, text }) => (kind === "problem" || kind === "notice" ? [inTerminalWords(text)] : []))
      .slice(-3),
    tablesFollow: GAME_VERSION,
  }),
  sts2_get_state: async (call, { wait }) => {
    const { driver, run, deadline } = call;
    if (wait) await deadline.until(() => needsAgent(call));
    // Some rooms are read only on request.
    const survey = driver.fight ? undefined : await surveyed(call);
    await deadline.within(driver.decided());
    const live = run.live();
    const shown = live && runView(live, driver.fight !== undefined, survey?.run);
    return { run: shown ?? null, ...situation(call, "read"), player: undefined };
  },
  sts2_get_combat: (call) => situation(call, "read"),
  sts2_get_plan: async (call, { offers }) => {
    const { driver, saves, deadline } = call;
    if (offers?.length) return rankedView(await saves.rank(offers));
    await deadline.until(() => driver.fight !== undefined || !saves.current?.isPending);
    markSeen(driver);
    return { ...plan(call), warning: warningOf(call.status(true)) };
  },
  sts2_look: async (call, { at }) => {
    const { link, texts } = call.driver;
    const source = link ?? (call.saves.save && SAVES);
    if (!source) throw new Failure("The game is not connected.");
    if (!source.reads.includes(at)) throw new Failure(`${source.name} does not show the ${at}.`);
    const view = surveyView((await surveyed(call)) ?? {}, at, texts);
    if (!view) throw new Failure(`The game is not showing the ${at}, or has not shown it yet.`);
    return view;
  },
  sts2_history: ({ lines }, { n }) => ({
    history: lines.slice(-n).map(({ at, kind, text }) => `${at.slice(11, 19)} ${kind}: ${inTerminalWords(text)}`),
  }),
  sts2_rejections: ({ driver, learner }, { n }) => ({
    rejections: driver.rejections.slice(-n).map(({ card, reason, turn }) => ({ card, reason, turn })),
    learned: learner.book.all.slice(-n).map(({ card, cause, situation: when }) => `${card} (${cause}): ${when}`),
  }),
  sts2_autopilot: async (call, { enabled, one_turn, whole_run }) => {
    const { driver } = call;
    if (!enabled) {
      driver.stopSaying("Stopped by an assistant.");
      await call.playRecorded();
      return { mode: driver.mode };
    }
    requireNoStop(driver);
    if (one_turn && whole_run) throw new Failure("Give one_turn or whole_run, not both.");
    const { isAsked, link } = driver;
    driver.play(one_turn ? "turn" : whole_run ? "run" : "autopilot");
    if (!isAsked) return { mode: driver.mode, stall: driver.stall, note: armed(driver) };
    const after = one_turn
      ? await outcome(call, driver.settled())
      : { note: link?.control === "key" ? link.cue : WAIT };
    return { mode: driver.mode, ...after };
  },
  sts2_set_hold: async ({ driver, deadline }, { enabled }) => {
    if (enabled) requireNoStop(driver);
    driver.setHold(enabled);
    await deadline.within(driver.decided());
    const { holding, mode } = driver;
    const waits = enabled && !holding && driver.link?.control !== "direct";
    return { hold: enabled, holding, mode, note: waits ? armed(driver) : undefined };
  },
  sts2_play_card: (call, { hand_index: card, target_index }) => {
    const fight = currentFight(call.driver);
    return act(call, { type: "play", card, target: aim(fight, fight.hand[card]?.target, target_index) });
  },
  sts2_use_potion: (call, { potion: name, target_index }) => {
    const potion = idOf(name);
    // A potion that takes no target ignores one, so an unknown potion is given one where there is any to give.
    const takes = POTIONS.has(potion) ? POTIONS.get(potion)?.target : "enemy";
    return act(call, { type: "drink", potion, target: aim(currentFight(call.driver), takes, target_index) });
  },
  sts2_end_turn: (call) => act(call, { type: "endTurn" }),
  sts2_choose: (call, { index, finish = false, discard }) => {
    const { driver } = call;
    requireNoStop(driver);
    if ([index !== undefined, finish, discard !== undefined].filter(Boolean).length !== 1)
      throw new Failure("Give either index or finish, or else discard.");
    const potion = discard === undefined ? undefined : idOf(discard);
    if (potion === undefined) requireSameScreen(driver, index);
    const why = potion === undefined ? swapObjection(driver, index) : discardObjection(driver, potion);
    if (why) throw new Failure(why);
    if (potion === undefined) driver.pick(index ?? "leave");
    else driver.discard(potion);
    return outcome(call);
  },
  sts2_clear_pending: ({ driver }) => ({ cleared: driver.queue.clear().length }),
  sts2_talk: async ({ conversations }, { npc, line, accept_deal: acceptDeal }) => {
    if (line !== undefined && acceptDeal !== undefined) throw new Failure("Give a line or accept_deal, not both.");
    const utterance = line !== undefined ? { line } : acceptDeal !== undefined ? { acceptDeal } : undefined;
    const exchanges = await (await conversations()).speak(npcNamed(npc), utterance).catch((error: unknown) => {
      if (line === undefined || !isDeclined(error, "empty_reply")) throw error;
      throw new Failure(error.full, `The unanswered line: ${JSON.stringify(line)}`);
    });
    return answerView(exchanges);
  },
  sts2_memories: async ({ dataDir }, { npc }) => {
    const character = npc === undefined ? undefined : npcNamed(npc);
    return memoriesView(await recall({ dataDir }), character);
  },
};

/** By the link in command or, while there is none, by any that may be. */
function offeredTools({ driver, linkManager }: Services): string[] {
  const links = driver.link ? [driver.link] : linkManager.links.map(({ traits }) => traits);
  return Object.entries<Tool>(TOOLS).flatMap(([name, { needs }]) => (!needs || links.some(needs) ? [name] : []));
}

/** These wait for the planner. The others do not, so that whatever stops play gets in before the plan's move is sent. */
const NEEDS_DECISION: readonly string[] = [
  ...["sts2_get_state", "sts2_get_combat", "sts2_get_plan"],
  ...["sts2_play_card", "sts2_use_potion", "sts2_end_turn", "sts2_choose"],
];

async function run(services: Services, name: string, input: unknown, lines: Entry[]): Promise<object> {
  if (!Object.hasOwn(TOOLS, name))
    throw new Failure("This relay has no such tool. Restart it if spirelink was updated.");
  if (!offeredTools(services).includes(name)) throw new Failure("The mod in use cannot do that.");
  const handle = HANDLERS[name as ToolName] as Handler<unknown>;
  const parsed = TOOLS[name as ToolName].input.parse(input);
  const deadline = new Deadline();
  if (NEEDS_DECISION.includes(name)) await deadline.within(services.driver.decided());
  return handle({ ...services, lines, deadline }, parsed);
}

export async function callTool(
  services: Services,
  name: string,
  input: unknown,
  hasSecret: boolean,
): Promise<ToolResult> {
  const result = (body: object, isError: boolean): ToolResult => ({
    text: JSON.stringify(body),
    isError,
    offered: offeredTools(services),
  });
  if (isPrivate(name) && !hasSecret) return result({ error: LOCKED }, true);
  try {
    return result(await run(services, name, input, linesFor(services, hasSecret)), false);
  } catch (error) {
    if (!(error instanceof Failure || error instanceof z.ZodError)) throw error;
    const { driver, learner } = services;
    const { fight, choice } = driver;
    markSeen(driver);
    const message = error instanceof Failure ? inTerminalWords(error.full) : z.prettifyError(error);
    const open = choice ? { screen: screenView(driver) } : { legal: fight ? legalActions(fight, learner.allows) : [] };
    const note = NEEDS_DECISION.includes(name) ? whoseMove(services) : undefined;
    return result({ error: message, ...open, note }, true);
  }
}
