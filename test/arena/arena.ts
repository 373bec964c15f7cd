// Plays whole fights in the stand-in game. It shares the planner's rules, so it flatters the planner.
import { Agent, request } from "node:http";
import { text } from "node:stream/consumers";
import { Game } from "../../relay/demo/game.ts";
import { isOver } from "../../relay/game/index.ts";
import { combatPush, commandIn } from "./communication-mod.ts";

const MOST_TURNS = 40;
const MOST_PLAYS_A_TURN = 60;

/** A fight, one decision at a time. It is handed each command, and returns the result. A death costs all HP. */
export function* decisions(setup) {
  const game = new Game(setup);
  const { fight } = game;
  const result = { character: setup.character, decisions: 0, stalls: [] };
  for (let turn = 0, plays = 0; !isOver(fight) && fight.turn <= MOST_TURNS; result.decisions++) {
    const opensTurn = fight.turn > turn;
    plays = opensTurn ? 0 : plays + 1;
    turn = fight.turn;
    const command = yield { fight, opensTurn };
    if (!command || plays >= MOST_PLAYS_A_TURN || !game.apply(command)) {
      result.stalls.push(fight.hand[command?.card]?.id ?? "no command");
      game.apply({ type: "endTurn" });
    }
  }
  const won = fight.phase === "won";
  return { ...result, won, hpLost: setup.hp - (won ? Math.min(setup.hp, fight.player.hp) : 0) };
}

export async function playFight(setup, policy) {
  const fight = decisions(setup);
  let step = fight.next();
  while (!step.done) step = fight.next(await policy(step.value.fight, step.value.opensTurn));
  return step.value;
}

const agent = new Agent({ keepAlive: true });

export function postText(url, body) {
  const headers = { "Content-Type": "application/json; charset=utf-8" };
  return new Promise((resolve, reject) => {
    request(url, { method: "POST", agent, headers }, (response) => resolve(text(response)))
      .on("error", reject)
      .end(body);
  });
}

/** Asks a relay through its socket, in the Communication Mod's format. Each round trip's ms go into `times`. */
export function throughSocket(url, times = []) {
  return async (fight, opensTurn) => {
    const body = JSON.stringify(combatPush(fight, opensTurn), null, 2);
    const began = performance.now();
    const answer = await postText(`${url}/update_state`, body);
    times.push(performance.now() - began);
    return commandIn(answer, fight);
  };
}

export async function playAll(setups, policy) {
  const results = [];
  for (const setup of setups) results.push(await playFight(setup, policy));
  return results;
}

export const total = (results, of) => results.reduce((sum, result) => sum + Number(of(result)), 0);
