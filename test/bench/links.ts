// What each link adds to a decision, and how often its forecast is the one made on the true state.
import { spawn } from "node:child_process";
import { join } from "node:path";
import { setTimeout as pause } from "node:timers/promises";
import { isDeepStrictEqual } from "node:util";
import { postText } from "../arena/arena.ts";
import { figuresOf, PLAY_THROUGH, truePlan } from "../arena/every-link.ts";
import { round } from "../arena/fights.ts";
import { combatRequest, MentorMod } from "../arena/spire-mentor.ts";
import { startMod, stateBody } from "../arena/sts2mcp.ts";
import { bundle } from "./process.ts";
import { startRelay } from "./relay.ts";
import { report, reportDecisions } from "./report.ts";

/** Every fourth, which takes in each character and each act. */
const SETUPS = round(1).filter((_, at) => at % 4 === 0);
const BARE_STATES = 500;

const bareClient = (link, port) => spawn(process.execPath, [join(import.meta.dirname, "bare-client.mjs"), link, port]);

/** Gives how many forecasts were the true state's, and a sample of the states as `bodyOf` writes them. */
async function playAll(link, linked, bodyOf, options) {
  const tally = { decisions: 0, equal: 0, bodies: [] };
  let previous;
  async function watch(fight) {
    // As the relay does, since a plan that is kept may differ from a fresh one.
    previous = truePlan(fight, { previous });
    const { text } = JSON.parse(await postText(`${linked.relay.url}/tools/sts2_get_plan`, "{}"));
    tally.equal += Number(isDeepStrictEqual(figuresOf(JSON.parse(text).forecast ?? {}), figuresOf(previous.forecast)));
    if (tally.decisions++ % 3 === 0 && tally.bodies.length < BARE_STATES) tally.bodies.push(bodyOf?.(fight, options));
  }
  for (const setup of SETUPS) await PLAY_THROUGH[link](linked, setup, watch, options);
  return tally;
}

async function throughMentor() {
  const mod = await new MentorMod().listen();
  const connected = mod.pinged();
  const relay = await startRelay({ args: ["--link", "spire-mentor"], env: { SPIRELINK_MENTOR_PORT: `${mod.port}` } });
  await connected;
  const tally = await playAll("spire-mentor", { mod, relay }, combatRequest, { key: "F6" }).finally(relay.stop);
  const times = mod.times.splice(0);
  const bare = bareClient("spire-mentor", mod.port);
  await mod.pinged();
  for (const body of tally.bodies) await mod.ask(body);
  bare.kill();
  await mod.close();
  return { ...tally, times, bareTimes: mod.times };
}

/** The link reads once more as soon as it has a move, so the gap before that read is its time from state to plan. */
async function throughSts2mcp(options) {
  const entry = await bundle("hurried-relay");
  const mod = await startMod();
  const relay = await startRelay({ entry, env: { SPIRELINK_STS2MCP_PORT: `${mod.port}` } });
  // A move that is handed to the player would otherwise be waited for for ever.
  const player = setInterval(async () => {
    const { stall } = JSON.parse(JSON.parse(await postText(`${relay.url}/tools/sts2_status`, "{}")).text);
    if (!stall) return;
    console.log(`  Handed to the player: ${stall}`);
    mod.game.apply({ type: "endTurn" });
  }, 3000);
  const tally = await playAll("sts2mcp", { mod, relay }, stateBody, options).finally(() => {
    clearInterval(player);
    return relay.stop();
  });
  mod.gaps.length = 0;
  mod.onRead = () => tally.bodies[mod.gaps.length];
  const bare = bareClient("sts2mcp", mod.port);
  while (mod.gaps.length < tally.bodies.length) await pause(20);
  bare.kill();
  await mod.close();
  return { ...tally, times: mod.decisionTimes, bareTimes: mod.gaps.slice(1, tally.bodies.length) };
}

function reportTimes(what, { times, bareTimes }) {
  console.log(`\n${times.length} decisions ${what}, beside a bare client`);
  reportDecisions(times, bareTimes);
}

export async function benchLinks() {
  const mentor = await throughMentor();
  reportTimes("through Spire Mentor, round trip", mentor);
  const sts2mcp = await throughSts2mcp({});
  reportTimes("through STS2MCP, from the settled read to the plan", sts2mcp);
  const relay = await startRelay();
  const tallies = {
    "Spire Mentor": mentor,
    STS2MCP: sts2mcp,
    "Communication Mod": await playAll("communication-mod", { relay }).finally(relay.stop),
    "STS2MCP, in Chinese": await throughSts2mcp({ chinese: true }),
  };
  console.log(`\nForecasts equal to that on the true state, in ${SETUPS.length} simulated fights`);
  for (const [name, { equal, decisions }] of Object.entries(tallies))
    report(`${name} (${decisions})`, (100 * equal) / decisions, { unit: "%" });
}
