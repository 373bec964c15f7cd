// Plays whole fights in the stand-in game. It shares the planner's forward model, so it flatters the planner.
import { Agent, request } from "node:http";
import { text } from "node:stream/consumers";
import { Game } from "../../relay/demo/game.ts";
import { isOver, living, mix, power } from "../../relay/game/index.ts";
import { combatPush, commandIn } from "./communication-mod.ts";

const MOST_TURNS = 40;
const MOST_PLAYS_A_TURN = 60;

/** What the demo's game leaves out: enemies that come back, or bring others. */
function answerDeaths(game) {
  const { fight } = game;
  for (const enemy of fight.enemies.filter(({ hp, powers }) => hp === 0 && powers.size > 0)) {
    const stock = power(enemy, "STOCK");
    if (power(enemy, "INFESTED")) for (let i = 0; i < 4; i++) game.spawn("WRIGGLER");
    if (power(enemy, "SURPRISE")) for (const id of ["SNEAKY_GREMLIN", "FAT_GREMLIN"]) game.spawn(id);
    if (stock) {
      game.spawn(enemy.id);
      fight.enemies.at(-1).powers = new Map(stock > 1 ? [["STOCK", stock - 1]] : []);
    }
    if (power(enemy, "ILLUSION")) enemy.hp = enemy.maxHp;
    else enemy.powers = new Map();
  }
  if (living(fight).length === 0) fight.phase = "won";
}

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
    // Two policies then meet the same luck for longer, which sharpens a comparison.
    fight.seed = mix(mix(setup.seed, turn), command?.type === "play" ? plays : -1);
    if (!command || plays >= MOST_PLAYS_A_TURN || !game.apply(command)) {
      result.stalls.push(fight.hand[command?.card]?.id ?? "no command");
      game.apply({ type: "endTurn" });
    }
    if (!isOver(fight)) answerDeaths(game);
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
