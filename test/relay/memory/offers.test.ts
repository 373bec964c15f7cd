// What a character has on offer, from each link to the Worker.
import { expect, test } from "vitest";
import { RunGame } from "../../../relay/demo/run-game.ts";
import { newRun, resumeRun } from "../../../relay/game/run/index.ts";
import { offersOn } from "../../../relay/memory/offers.ts";
import { Offers } from "../../../worker/api/offers.ts";
import { mentorRelay } from "../../arena/spire-mentor-relay.ts";
import { MentorRun } from "../../arena/spire-mentor-run.ts";
import { linkedRelay } from "../../arena/sts2mcp-relay.ts";
import { indexed, room, ware } from "../../arena/sts2mcp-rooms.ts";
import { following } from "../../support/following.ts";
import { sharedHost } from "../../support/host.ts";
import { machine } from "../../support/machine.ts";
import { spoken, startModel } from "../../support/model.ts";
import { networkTo } from "../../support/network.ts";
import { advising, HASTY, slowPlanner } from "../../support/planner.ts";
import { status } from "../../support/pushes.ts";
import { testRelay } from "../../support/relay.ts";
import { SavedGame } from "../../support/saves.ts";
import { chat, chatRequest } from "../../support/spiretalk-chat.ts";
import { ancientPush, chooseModel, mapPush } from "../../support/talks.ts";

const host = sharedHost();

const idsOf = (offers) => offers?.options.map(({ id }) => id);
const lastTurn = ({ requests }) => requests.findLast(({ path }) => /\/(turns|spiretalk)\//.test(path)).body;

/** `say` takes a turn, and gives the offers that the Worker was sent with it. */
async function talking(start, options) {
  const network = await networkTo(host.url);
  const started = await start({ server: network.url, planner: HASTY, ...options });
  const relay = started.relay ?? started;
  const talks = await relay.services.conversations();
  async function say(npc) {
    await talks.speak(npc, { line: "Which should I take?" });
    return lastTurn(network).offers;
  }
  return { ...started, ...relay, network, say };
}

const page = (name, ...ids) => ({
  ...ancientPush("DARV"),
  Options: ids.map((id) => ({ InstanceId: "1", Key: `DARV.pages.${name}.options.${id}` })),
});
const GIFTS = page("INITIAL", "SOZU", "BLACK_STAR", "ASTROLABE", "THIRD_LOCKED");

async function atDarvs(options) {
  const relay = await talking(testRelay, options);
  for (const push of [mapPush(1), mapPush(2), GIFTS]) await relay.send(push);
  return relay;
}

test("through Spire Mentor, Neow has her gifts in the planner's order until one is taken, and Darv never has them", async () => {
  const { mod, driver, say, network } = await talking(mentorRelay);
  const game = new RunGame(newRun("IRONCLAD", 0, 3));
  const gifts = game.decision.options.map(({ relic }) => relic);
  const run = new MentorRun(mod, game);
  await run.play();
  const { ranking } = driver.screenAdvice;
  expect(await say("NEOW")).toEqual({
    options: ranking.map(({ answer }) => ({
      id: gifts[answer],
      kind: "relic",
      name: expect.any(String),
      reason: expect.stringMatching(/\.$/),
    })),
    ranked: true,
    close: ranking[0].isClose,
  });
  expect(await say("DARV")).toBeUndefined();
  mod.send({ type: "human_action", decision_type: "event", action: "choose" });
  await expect.poll(() => driver.choice).toBeUndefined();
  expect(await say("NEOW")).toBeUndefined();
  const others = network.requests.filter(({ path }) => !path.includes("/turns/"));
  expect(JSON.stringify(others)).toContain("room_entered");
  expect(JSON.stringify(others)).not.toContain(gifts[0]);
});

test("through Spire Mentor, the Merchant has the basket", async () => {
  const { mod, say } = await talking(mentorRelay, { planner: advising(() => ({ basket: [1, 0] })) });
  const game = new RunGame(resumeRun({ ...newRun("IRONCLAD", 0, 1).run, gold: 5000 }, 1, [{ do: "merchant" }]));
  await new MentorRun(mod, game).play();
  const { options, advised } = await say("MERCHANT");
  const wares = game.decision.options;
  expect(options.map(({ price }) => price)).toEqual(wares.map(({ price }) => price));
  expect(advised).toEqual([wares[1].card.id, wares[0].card.id]);
  expect(options.at(-1)).toMatchObject({ id: "CARD_REMOVAL", kind: "removal" });
});

test("through STS2MCP, a shop is read for each line, so a ware that was just bought is gone", async () => {
  const { mod, driver, say } = await talking(linkedRelay, { planner: advising(), paces: { shop: 60_000 } });
  const dear = ware("relic", { relic_id: "ANCHOR", price: 300, can_afford: false });
  const anger = ware("card", { card_id: "ANGER", card_name: "愤怒" });
  const potion = ware("potion", { potion_id: "FIRE_POTION" });
  const shop = (gold, ...items) => room("shop", { items: indexed(...items), can_proceed: true }, { gold });
  mod.show(shop(120, dear, anger, potion));
  await expect.poll(() => driver.choice?.decision.kind).toBe("shop");
  expect(await say("MERCHANT")).toMatchObject({
    options: [
      { id: "ANGER", kind: "card", price: 50, reason: "Why." },
      { id: "FIRE_POTION", kind: "potion", price: 50 },
      { id: "ANCHOR", name: "Anchor", kind: "relic", price: 300 },
    ],
    advised: [],
  });
  mod.show(shop(70, dear, { ...anger, is_stocked: false }, potion));
  expect(idsOf(await say("MERCHANT"))).toEqual(["FIRE_POTION", "ANCHOR"]);
});

test("through STS2MCP, Neow has her gifts", async () => {
  const { mod, driver, say } = await talking(linkedRelay);
  const game = new RunGame(newRun("IRONCLAD", 0, 1));
  const gifts = game.decision.options.map(({ relic }) => relic);
  mod.playRun(game, "0.4.0");
  await expect.poll(() => driver.suggested).toBe(0);
  expect(await say("NEOW")).toBeUndefined();
  // She speaks first.
  while (driver.choice.decision.options.length === 1) {
    driver.pick(0);
    await driver.landed();
  }
  expect(idsOf(await say("NEOW")).sort()).toEqual(gifts.sort());
});

test("through the Communication Mod, gifts go with their page, and the stock follows each purchase", async () => {
  const { send, say } = await atDarvs();
  const gifts = await say("DARV");
  expect([idsOf(gifts).sort(), gifts.ranked]).toEqual([["ASTROLABE", "BLACK_STAR", "SOZU"], true]);
  await send(page("DONE", "PROCEED"));
  expect(await say("DARV")).toBeUndefined();

  const shop = (Trigger, Gold, Id) => ({
    ...{ Trigger, Status: status(5, { Gold }) },
    Offerings: {
      AllEntries: [
        { RawType: "MerchantRelicEntry", Id: "ANCHOR", Price: 300 },
        { RawType: "MerchantCardEntry", Id, Price: 10 },
      ],
    },
  });
  await send(shop("SHOP_INITIAL", 120, "OFFERING"));
  const stock = await say("MERCHANT");
  expect([idsOf(stock), stock.advised]).toEqual([["OFFERING", "ANCHOR"], ["OFFERING"]]);
  await send(shop("SHOP_UPDATE", 110));
  expect(await say("MERCHANT")).toMatchObject({ options: [{ id: "ANCHOR" }], ranked: true, advised: [] });
});

test("the planner's choice is in the script's answer and the model's prompt, as are the Merchant's stock and the gold", async () => {
  const screen = { move: 1, basket: [0], ranking: [1, 0, 2].map((answer) => ({ answer, reason: "Why." })) };
  const { send, services, dataDir } = await atDarvs({ planner: () => ({ ...HASTY(), ask: async () => ({ screen }) }) });
  const talks = await services.conversations();
  const answer = async (npc) => (await talks.speak(npc, { line: "Which should I take?" })).at(-1).reply.text;
  expect([...new Set((await answer("DARV")).match(/Sozu|Black Star|Astrolabe/g))]).toEqual(["Black Star"]);

  const model = await startModel(spoken("Hm."));
  await chooseModel(dataDir, model);
  const prompt = (npc) => answer(npc).then(() => JSON.stringify(model.requests.at(-1).body.messages));
  expect(await prompt("DARV")).toMatch(/name Black Star,.*best to worst: Black Star, Sozu, Astrolabe/);
  const AllEntries = [
    { RawType: "MerchantRelicEntry", Id: "ANCHOR", Price: 300 },
    { RawType: "MerchantCardEntry", Id: "OFFERING", Price: 10 },
  ];
  await send({ Trigger: "SHOP_INITIAL", Status: status(5, { Gold: 123 }), Offerings: { AllEntries } });
  const shop = await prompt("MERCHANT");
  for (const fact of ["gold: 123", "Anchor (300 gold), Offering (10 gold)", "name Offering,"])
    expect(shop).toContain(fact);
});

test("with no mod, an Ancient has the gifts that the player typed, until the game saves again", async () => {
  const { saves, profile, say } = await talking(following);
  const game = new SavedGame(profile);
  await saves.look();
  expect(await say("NEOW")).toBeUndefined();
  const { advice } = await saves.rank(["pomander", "neows bones"]);
  await saves.rank(["Anger"]);
  await saves.look();
  expect(idsOf(await say("NEOW"))).toEqual(advice.ranking.map(({ answer }) => ["POMANDER", "NEOWS_BONES"][answer]));
  await saves.look(game.playUntil(({ decision }) => decision?.kind === "map"));
  expect(await say("NEOW")).toBeUndefined();
});

test("a slow planner is not waited for, and is asked once for all the lines", async () => {
  const { asked, planner } = slowPlanner();
  const { services, say } = await atDarvs({ planner });
  expect((await services.watch("DARV")).offers).toEqual({
    options: ["Sozu", "Black Star", "Astrolabe"].map((name) => ({ id: expect.any(String), name, kind: "relic" })),
    ranked: false,
  });
  asked[0].answer();
  expect([(await say("DARV")).ranked, asked.length]).toEqual([true, 1]);
});

test("the terminal and SpireTalk get the offers too, but a caller with no secret does not", async () => {
  const { network, dataDir, url, get } = await atDarvs();
  await machine(network.url, dataDir).ok("talk", "darv");
  expect(idsOf(lastTurn(network).offers)).toHaveLength(3);
  await chat(url, chatRequest());
  expect(lastTurn(network)).toMatchObject({ kind: "greeting", offers: { ranked: true } });
  expect(Object.keys(await get("/run?offers=DARV"))).toEqual(["run", "step", "observes"]);
});

test("a talk in the relay asks nothing of its port", async () => {
  const { say, httpServer, url } = await atDarvs();
  const asked = [];
  httpServer.on("request", (request) => asked.push(request.url));
  await say("DARV");
  await chat(url, chatRequest());
  await expect(say("DARV")).rejects.toThrow(/after this run/);
  expect(asked).toEqual(["/v1/chat/completions"]);
});

test("a modded shop is cut to what the Worker takes, and no reason names spirelink", () => {
  const options = Array.from({ length: 99 }, (_, at) => ({ kind: "relic", id: `${at}`.padEnd(500, "X"), price: -1 }));
  const reason = `It helps. spirelink may not use potions. ${"Very ".repeat(50)}long.`;
  const advice = { move: 0, basket: [...options.keys()], ranking: options.map((_, answer) => ({ answer, reason })) };
  const offers = Offers.parse(offersOn("MERCHANT", { decision: { kind: "shop", options }, advice }));
  expect([offers.options.length, offers.options[0].reason]).toEqual([30, "It helps."]);
});
