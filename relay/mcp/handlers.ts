// What each tool does. The work is the driver's.
import * as z from "zod";
import { GAME_VERSION } from "../combat/cards/index.ts";
import { type Command, type Fight, living } from "../combat/fight.ts";
import { commandText } from "../driver/commands.ts";
import type { Driver } from "../driver/driver.ts";
import { Failure } from "../failure.ts";
import type { Services } from "../services.ts";
import { TOOLS, type ToolInput, type ToolName, type ToolResult } from "./tools.ts";
import { fightView, legalActions, planView, runView } from "./views.ts";

const ARMED = "It takes effect with the next state, which the game sends once the player makes a move.";

function currentFight({ fight }: Driver): Fight {
  if (!fight) throw new Failure("No fight is in progress.");
  return fight;
}

function situation(driver: Driver): object {
  const { fight, holding, stall } = driver;
  return { fight: fight ? fightView(fight) : null, holding, stall };
}

async function act({ driver }: Services, command: Command): Promise<object> {
  const text = commandText(currentFight(driver), command);
  if (driver.submit(command) === "queued")
    return {
      queued: text,
      note: `The game is not being held. ${ARMED} It is dropped if its card or target has moved by then.`,
    };
  const rejections = driver.rejections.at(-1);
  await driver.settled();
  if (driver.rejections.at(-1) !== rejections && driver.stall) throw new Failure(driver.stall);
  return { sent: text, ...situation(driver) };
}

const HANDLERS: { [Name in ToolName]: (services: Services, input: ToolInput<Name>) => object | Promise<object> } = {
  sts2_status: ({ driver, journal, run }) => ({
    gameSeen: run.live() !== undefined,
    inFight: driver.fight !== undefined,
    mode: driver.mode,
    hold: driver.hold,
    holding: driver.holding,
    queued: driver.queue.texts,
    stall: driver.stall,
    notices: journal.entries
      .flatMap(({ kind, text }) => (kind === "problem" || kind === "notice" ? [text] : []))
      .slice(-3),
    tablesFollow: GAME_VERSION,
  }),
  sts2_get_state: ({ driver, run }) => {
    const live = run.live();
    return { run: live ? runView(live, driver.fight !== undefined) : null, ...situation(driver) };
  },
  sts2_get_combat: ({ driver }) => situation(driver),
  sts2_get_plan: ({ driver }) => {
    if (!driver.plan) throw new Failure("No fight is in progress.");
    return planView(driver.plan);
  },
  sts2_history: ({ journal }, { n }) => ({
    history: journal.entries.slice(-n).map(({ at, kind, text }) => `${at.slice(11, 19)} ${kind}: ${text}`),
  }),
  sts2_rejections: ({ driver, learner }, { n }) => ({
    rejections: driver.rejections.slice(-n).map(({ card, reason, turn }) => ({ card, reason, turn })),
    learned: learner.book.all.slice(-n).map(({ card, cause, situation: when }) => `${card} (${cause}): ${when}`),
  }),
  sts2_autopilot: async ({ driver }, { enabled, one_turn }) => {
    const acts = enabled && driver.holding;
    if (enabled) driver.play(one_turn ? "turn" : "autopilot");
    else driver.stop();
    if (acts && one_turn) await driver.settled();
    return {
      mode: driver.mode,
      ...(acts && one_turn ? situation(driver) : { note: enabled && !acts ? ARMED : undefined }),
    };
  },
  sts2_set_hold: ({ driver }, { enabled }) => {
    driver.setHold(enabled);
    return {
      hold: enabled,
      holding: driver.holding,
      mode: driver.mode,
      note: enabled && !driver.holding ? ARMED : undefined,
    };
  },
  sts2_play_card: (services, { hand_index: card, target_index = -1 }) => {
    const fight = currentFight(services.driver);
    const [only, other] = living(fight);
    const obvious = only && !other ? fight.enemies.indexOf(only) : -1;
    const target = fight.hand[card]?.target !== "enemy" ? -1 : target_index < 0 ? obvious : target_index;
    return act(services, { type: "play", card, target });
  },
  sts2_end_turn: (services) => act(services, { type: "endTurn" }),
  sts2_clear_pending: ({ driver }) => ({ cleared: driver.queue.clear().length }),
};

export async function callTool(services: Services, name: string, input: unknown): Promise<ToolResult> {
  try {
    if (!Object.hasOwn(TOOLS, name))
      throw new Failure("This relay has no such tool. Restart it if spirelink was updated.");
    const handle = HANDLERS[name as ToolName] as (services: Services, input: unknown) => object | Promise<object>;
    return { text: JSON.stringify(await handle(services, TOOLS[name as ToolName].input.parse(input))), isError: false };
  } catch (error) {
    if (!(error instanceof Failure || error instanceof z.ZodError)) throw error;
    const { fight } = services.driver;
    const message = error instanceof Failure ? error.message : z.prettifyError(error);
    return {
      text: JSON.stringify({ error: message, legal: fight ? legalActions(fight, services.learner.allows) : [] }),
      isError: true,
    };
  }
}
