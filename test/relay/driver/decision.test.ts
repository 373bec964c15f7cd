// What happens while the planner is still at work.
import { describe, expect, test, vi } from "vitest";
import { Answers } from "../../../relay/driver/planning/answers.ts";
import { planTurn } from "../../../relay/planner/plan.ts";
import { answerSelection } from "../../../relay/planner/selection.ts";
import { combatPush } from "../../arena/communication-mod.ts";
import { mentorRelay } from "../../arena/spire-mentor-relay.ts";
import { boardBody, cardBody, combatRequest, screenRequest } from "../../arena/spire-mentor-state.ts";
import { stateBody } from "../../arena/sts2mcp.ts";
import { linkedRelay } from "../../arena/sts2mcp-relay.ts";
import { stage } from "../../support/fight.ts";
import { inProcess, slowPlanner } from "../../support/planner.ts";
import { playCard, rejection } from "../../support/pushes.ts";
import { testRelay } from "../../support/relay.ts";

vi.mock("../../../relay/planner/plan.ts", { spy: true });
vi.mock("../../../relay/planner/selection.ts", { spy: true });

/** The Strike wins. */
const kill = (hand = "STRIKE WOUND") => stage({ hand, enemies: [{ hp: 6, attack: 9 }] });

/** `show` gives the game a state, and `played` the hand positions of the cards that the game has been told to play. */
const LINKS = {
  async "Spire Mentor"(options) {
    const { mod, relay } = await mentorRelay(options);
    const played = () => mod.received.flatMap(({ advice }) => advice?.best?.card_index ?? []);
    return { relay, played, show: (fight) => mod.send(combatRequest(fight)) };
  },
  async STS2MCP(options) {
    const { mod, relay } = await linkedRelay(options);
    const played = () => mod.posts.map(({ card_index }) => card_index);
    return { relay, played, show: (fight) => mod.show(stateBody(fight)) };
  },
  async "the Communication Mod"(options) {
    const [relay, answers] = [await testRelay(options), []];
    const show = (fight) => void relay.send(combatPush(fight, true)).then((answer) => answers.push(answer));
    return { relay, show, played: () => answers.flatMap(({ HandIndex }) => HandIndex ?? []) };
  },
};

async function planning(start, options) {
  const { asked, planner } = slowPlanner();
  const linked = await start({ autopilot: true, planner, ...options });
  const untilAsked = (times) => expect.poll(() => asked.length).toBe(times);
  linked.show(kill());
  await untilAsked(1);
  return { ...linked, asked, untilAsked, driver: linked.relay.services.driver };
}

describe.each(Object.entries(LINKS))("through %s", (_name, start) => {
  test("a new state cancels the plan for the old one, whose move is never sent", async () => {
    const { asked, show, played, untilAsked } = await planning(start);
    show(kill("WOUND STRIKE"));
    await untilAsked(2);
    expect(asked.map(({ signal }) => signal.aborted)).toEqual([true, false]);
    for (const { answer } of asked) answer();
    await expect.poll(played).toEqual([1]);
  });

  test("an agent's Stop gets in before the move, and advice still comes", async () => {
    const { asked, relay, played } = await planning(start);
    const { tool } = await relay.mcp();
    expect((await tool("sts2_autopilot", { enabled: false })).mode).toBe("advice");
    expect(asked.map(({ signal }) => signal.aborted)).toEqual([true, false]);
    const plan = tool("sts2_get_plan");
    for (const { answer } of asked) answer();
    expect((await plan).steps).toMatchObject([{ card: "Strike" }]);
    await expect.poll(() => relay.told("advice")).toEqual(["Strike > Dummy"]);
    expect([played(), relay.told("command")]).toEqual([[], []]);
  });

  test("play that is started meanwhile takes this plan's move", async () => {
    const { asked, driver, played } = await planning(start, { autopilot: false });
    driver.play("turn");
    asked[0].answer();
    await expect.poll(played).toEqual([0]);
    expect(asked).toHaveLength(1);
  });
});

test("a push that is overtaken is still answered, and so is one that is open when the relay stops", async () => {
  const { asked, planner } = slowPlanner();
  const relay = await testRelay({ autopilot: true, planner });
  const first = relay.send(combatPush(kill(), true));
  await expect.poll(() => asked.length).toBe(1);
  const second = relay.send(combatPush(kill("WOUND STRIKE"), true));
  expect(await first).toBe("OK");
  await relay.stop();
  expect(await second).toBe("OK");
});

test("a refusal that comes meanwhile is planned round, and is no stall", async () => {
  const { asked, planner } = slowPlanner();
  const relay = await testRelay({ autopilot: true, planner });
  const answer = relay.send(combatPush(kill("STRIKE BASH"), true));
  await expect.poll(() => asked.length).toBe(1);
  await relay.send(rejection("STRIKE_IRONCLAD", { TargetIndex: 0 }), "/rejection");
  for (const { answer } of asked) answer();
  expect([await answer, relay.services.driver.stall]).toEqual([playCard(1, 0), undefined]);
});

test("Spire Mentor's screen is answered with no pick if the player has picked first", async () => {
  const { asked, planner } = slowPlanner();
  const { mod, driver } = await mentorRelay({ autopilot: true, planner });
  const cards = kill().hand.map((card, index) => ({ ...cardBody(kill(), card), index }));
  const advice = mod.ask(screenRequest("card_select", { cards, combat: boardBody(kill()) }, kill()));
  await expect.poll(() => asked.length).toBe(1);
  mod.send({ type: "human_action", action: "choose", decision_type: "card_select" });
  expect([(await advice).best, asked[0].signal.aborted, driver.choice]).toEqual([undefined, true, undefined]);
});

test("Stop's hand-back is kept for a request that Spire Mentor will see answered", async () => {
  const { asked, planner } = slowPlanner();
  const { mod, driver } = await mentorRelay({ autopilot: true, planner });
  driver.stop();
  mod.send(combatRequest(kill()));
  await expect.poll(() => asked.length).toBe(1);
  const advice = mod.ask(combatRequest(kill("WOUND STRIKE")));
  await expect.poll(() => asked.length).toBe(2);
  asked[1].answer();
  const { best, hand_back } = await advice;
  expect([best, hand_back]).toEqual([undefined, "spirelink was stopped."]);
});

test("an error on the way to the planner stops play, and the game is answered", async () => {
  const planner = () => ({ ...inProcess()(), ask: () => Promise.reject(new Error("A planted fault.")) });
  const relay = await testRelay({ autopilot: true, planner });
  expect(await relay.send(combatPush(kill(), true))).toBe("OK");
  expect(await relay.get("/health")).toMatchObject({ mode: "advice", problems: [expect.stringMatching(/went wrong/)] });
});

test("the planner is started when a link connects, and no sooner", async () => {
  const start = vi.fn();
  const relay = await testRelay({ planner: () => ({ ...inProcess()(), start }) });
  await relay.get("/health");
  expect(start).not.toHaveBeenCalled();
  await relay.send({ Trigger: "Focus" });
  expect(start).toHaveBeenCalledOnce();
});

test("the planner is given its last plan, unless that was cancelled", () => {
  const [answers, turn] = [new Answers(), { kind: "turn", fight: kill() }];
  vi.clearAllMocks();
  answers.to(turn, {}, () => false);
  const first = planTurn.mock.results[0].value;
  const cancelled = vi.fn().mockReturnValueOnce(false).mockReturnValue(true);
  expect(answers.to(turn, {}, cancelled)).toEqual({});
  const selection = { options: kill().hand, purpose: "discard", min: 1, max: 1 };
  answers.to({ kind: "selection", selection }, {}, () => false);
  expect(planTurn.mock.calls[1][1].previous).toBe(first);
  expect(answerSelection.mock.calls[0][1].previous).toBe(first);
});
