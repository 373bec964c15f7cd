import { randomUUID } from "node:crypto";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import fc from "fast-check";
import { afterEach, beforeAll, expect, test } from "vitest";
import { DIST } from "../../relay/basics/dist.ts";
import { COMPATIBILITY_DATE } from "../../relay/memory/deploy/wrangler.ts";
import { newSecret } from "../../relay/memory/identity.ts";
import { REQUESTS_PER_MINUTE } from "../../worker/api/operator.ts";
import app from "../../worker/index.ts";
import { ALL_OBSERVED, ALL_REWARDS, RUN } from "../support/dialogue.ts";
import { runEvent } from "../support/host.ts";
import { spoken } from "../support/model.ts";
import { IS_D1, startWorker } from "../support/worker.ts";

let sql;
let call;
let newPlayer;
let scans;
beforeAll(async () => {
  const worker = await startWorker();
  ({ sql, call, newPlayer, scans } = worker);
  return worker.stop;
});

afterEach(async () => expect(await scans()).toEqual([]));

/** A client that can do and see everything, in a character's room in a new run. */
function inRoom(npc = "DARV", more = {}) {
  const run = { ...RUN, runId: randomUUID(), room: { key: "room", kind: "ancient", npc } };
  return { npc, run, visitId: `${run.runId}/room`, step: 0, rewards: ALL_REWARDS, observes: ALL_OBSERVED, ...more };
}

/** Each visit adds 10. */
async function befriend(player, npc, visits) {
  for (let at = 0; at < visits; at++) {
    const room = inRoom(npc);
    for (const [index, line] of [undefined, "aa", "bb", "cc"].entries())
      await player.finish("", index, line, spoken("Hm.", 3), room);
  }
}

test("signing up twice at once makes one account, and stores no token", async () => {
  const token = newSecret();
  const answers = await Promise.all([1, 2].map(() => call(undefined, "/accounts", { token })));
  expect(answers.map(({ body }) => body.created).sort()).toEqual([false, true]);
  const results = await sql(["select * from accounts left join devices on account_id = id"]);
  expect(results.filter((row) => !row.token_hash)).toEqual([]);
  expect(JSON.stringify(results)).not.toContain(token);
});

test("a Worker launched from wrangler.toml alone takes no accounts", async () => {
  const config = readFileSync(join(DIST, "../wrangler.toml"), "utf8");
  expect(config).toContain(`compatibility_date = "${COMPATIBILITY_DATE}"`);
  expect(config).toContain(`limit = ${REQUESTS_PER_MINUTE}, period = 60`);
  expect(config).not.toContain("OPEN_SIGN_UP");
  const init = { method: "POST", headers: { "content-type": "application/json" }, body: `{"token":"${newSecret()}"}` };
  expect((await app.request("/api/v1/accounts", init, {})).status).toBe(403);
});

test("the next visit's prompt has the note and none of the character's words, for that account alone", async () => {
  const [player, other] = await Promise.all([newPlayer(), newPlayer()]);
  await player.finish("a", 0, undefined, spoken("Behold my zither.", 3));
  await player.finish("a", 1, "My name is Wren", spoken("A fine quokka of a name.", 2));
  expect(await player.prompt("a", "Again")).toMatch(/zither.*Wren.*quokka.*lines_left: 1/);
  expect(await player.prompt("a", "Again")).not.toContain("visited and said");

  const next = await player.prompt("b");
  expect(next).toMatch(/“My name is Wren”.*talks: 2.*affection: 4/);
  expect(next).not.toMatch(/zither|quokka/);
  expect(await other.prompt("a")).not.toContain("Wren");
});

test("however finishes repeat and race, a place is spent once and the log adds up to the total", async () => {
  const race = fc.array(fc.record({ index: fc.nat(3), delta: fc.integer({ min: -9, max: 9 }) }), { minLength: 6 });
  await fc.assert(
    fc.asyncProperty(race, async (entries) => {
      const player = await newPlayer();
      const visitId = randomUUID();
      const turns = entries.map(({ index, delta }, at) =>
        player.turn(visitId, index ? `line ${at}` : undefined, { index, content: spoken("Hm.", delta) }),
      );
      const greeting = player.turn(visitId, undefined, { index: 0, content: "Hm." });
      const won = new Map();
      for (const round of [[greeting], turns, turns, turns.toReversed()])
        await Promise.all(
          [...round, ...round].map(async (turn) => {
            const { status, body } = await player.call("/turns/finish", turn);
            expect([200, 409]).toContain(status);
            if (status === 200 && !body.resumed) won.set(turn, body.reply.affectionDelta);
          }),
        );
      const net = [...won.values()].reduce((sum, delta) => sum + delta);
      expect([...won.keys()].map(({ index }) => index)).toEqual([0, 1, 2, 3].slice(0, won.size));
      expect(await player.darv()).toMatchObject({ affection: 2 + net, talks: 1 });
      const logged = "select sum(body ->> 'delta') as sum from affection_changes where id like ?";
      expect(await sql([logged, `DARV/${visitId}/%`])).toEqual([{ sum: 2 + net }]);
    }),
    { seed: 2, numRuns: 4 },
  );
});

test("a bad turn is refused with its cause and costs nothing", async () => {
  const player = await newPlayer();
  const refusal = async (answer) => `${(await answer).status} ${Object.values((await answer).body.error).join(" ")}`;
  expect(await refusal(player.finish("v", 0, "Too soon", "Hm."))).toMatch(/^409 not_greeted/);
  await player.finish("v", 0, undefined, "Hm.");
  expect(await refusal(player.finish("v", 1, "Hi", "<think>[affection_delta: 3]"))).toMatch(/^422 empty_reply/);
  expect(await refusal(player.finish("v", 1, "x".repeat(401), "Hm."))).toMatch(/^400.*400 characters/);
  expect(await refusal(player.call("/turns/begin", "{"))).toMatch(/^400.*JSON/);
  expect(await player.darv()).toEqual({ affection: 2, tier: "stranger", talks: 1, notes: [] });
  for (const index of [1, 2, 3]) await player.finish("v", index, "🙂".repeat(400), "Hm.");
  expect(await refusal(player.call("/turns/scripted", player.turn("v", "More")))).toMatch(/^409 no_lines_left/);
});

test("run events are stored once, and only a recent run's newest state is told", async () => {
  const player = await newPlayer();
  const send = (ageMs, ...events) => player.call("/events", { events: events.map((event) => ({ event, ageMs })) });
  const [runId, older] = [randomUUID(), randomUUID()];
  const [early, late] = [runEvent({ runId, hp: 70 }, 1), runEvent({ runId, hp: 31 }, 2)];

  await send(13 * 3_600_000, runEvent({ runId: older, hp: 5 }));
  expect(await player.prompt("v")).not.toContain("\\nhp:");
  await send(0, late, early);
  expect((await send(0, early, late, early)).cost.written).toBe(0);
  await send(0, runEvent({ runId, hp: 80 }, 0));
  await send(60_000, runEvent({ runId: older, hp: 4 }, 9));
  expect(await player.prompt("v")).toMatch(/as it was last seen.*\\nhp: 31/);
  expect(await player.prompt("v", undefined, { run: { runId, hp: 12 } })).toMatch(/\\nhp: 12/);
});

test.runIf(IS_D1)(
  "a visit writes few rows and reads no more as history grows; 12 notes are told and 30 shown",
  async () => {
    const player = await newPlayer();
    async function visit(name, lines) {
      const cost = { read: 0, written: 0 };
      for (const [index, line] of [undefined, ...lines].entries()) {
        const answer = await player.finish(name, index, line, spoken("Hm.", 1));
        expect(answer.cost.trips).toBe(2);
        cost.read += answer.cost.read;
        cost.written += answer.cost.written;
      }
      return cost;
    }
    const costs = [];
    for (let at = 0; at < 32; at++) {
      if (at === 15 || at === 29) costs.push(await visit(`v${at}`, [`topic ${at}.`, "two", "three"]));
      else await visit(`v${at}`, [`topic ${at}.`]);
      await player.call("/events", { events: [{ event: runEvent({ runId: randomUUID() }), ageMs: 0 }] });
    }
    // An index lookup reads one entry more when another follows it, as depends on the neighbours' random ids.
    expect(costs[1].read).toBeLessThanOrEqual(costs[0].read + 8);
    // Each of the four writes has its stamp.
    expect(costs[0].written).toBeLessThanOrEqual(36 + 4);
    expect((await player.prompt("next")).match(/topic \d+/g)).toEqual(
      Array.from({ length: 12 }, (_, at) => `topic ${at + 20}`),
    );
    const { notes, affection, talks } = await player.darv();
    expect([notes.length, affection, talks]).toEqual([30, 10, 32]);
  },
);

test("every reward reaches a client that declares it, once, however its finish races and repeats", async () => {
  const player = await newPlayer();
  await befriend(player, "DARV", 7);
  await befriend(player, "MERCHANT", 10);
  const amounts = { reroll_relics: 1, gold: 50, heal: 15, potion: 1, affection_relic: 1, discount: 30, gift_potion: 1 };
  for (const [type, amount] of Object.entries(amounts)) {
    const room = inRoom(/discount|gift/.test(type) ? "MERCHANT" : "DARV");
    const content = `Here. [action: {"type": "${type}", "amount": 999}]`;
    await player.finish("", 0, undefined, content, room);
    expect(await player.prompt("", "Please", room)).toMatch(new RegExp(`allowed_actions: [\\w ,()]*${type}`));
    const rivals = [1, 2].map(() => player.turn("", "Please", { ...room, index: 1, content }));
    const answers = await Promise.all([...rivals, ...rivals].map((turn) => player.call("/turns/finish", turn)));
    expect(answers.map(({ status }) => status).sort()).toEqual([200, 200, 409, 409]);
    const winner = rivals[answers.findIndex(({ status }) => status === 200)];
    expect((await player.finish("", 2, "More", content, room)).body.reply).toMatchObject({
      reward: null,
      linesLeft: 1,
    });
    expect((await player.call("/turns/finish", winner)).body.reply.reward).toEqual({ id: winner.id, type, amount });
    expect((await player.call("/turns/begin", player.turn("", undefined, room))).body.reply.reward).toBeNull();
  }
});

test("a deal is answered once and paid once, and the run's epilogue is told once by its fondest speaker", async () => {
  const [player, room] = [await newPlayer(), inRoom("DARV", { observes: ["acts"] })];
  const { runId } = room.run;
  const entered = runEvent(room.run, 0);
  await player.send(entered);
  expect(await player.darv()).toMatchObject({ talks: 0, keepsake: { bestLevel: 1 } });
  expect(await player.prompt("", undefined, room)).toMatch(
    /Propose your deal.*visits: 1 .*reach the next act, for your regard, 50 gold/,
  );
  await player.finish("", 0, undefined, "Hm.", room);
  await player.finish("", 0, undefined, "Hm.", {
    npc: "NEOW",
    run: { ...room.run, room: { key: "n", kind: "ancient", npc: "NEOW" } },
    visitId: `${runId}/n`,
  });

  expect((await player.call("/deals", { ...room, run: { runId }, accept: true })).body.error.code).toBe("no_offer");
  const answers = await Promise.all([1, 2].map(() => player.call("/deals", { ...room, accept: true })));
  expect(answers.map(({ body }) => body.reply)).toMatchObject(
    Array(2).fill({ deal: { status: "pending" }, linesLeft: 3 }),
  );
  expect((await player.call("/deals", { ...room, accept: false })).body.error.code).toBe("answered");
  const next = { ...runEvent({ runId, act: 2, floor: 20 }, 1), kind: "act_entered" };
  for (const { body } of await Promise.all([player.send(next), player.send(next, next)]))
    expect(body.settled).toMatchObject([{ id: room.visitId, status: "kept", gold: 50 }]);
  expect(await player.darv()).toMatchObject({ affection: 8, keepsake: { engravings: 1 } });

  expect((await player.call("/epilogues/begin", { runId })).body.error.message).toBe("That run has not ended.");
  await player.send({ ...runEvent(next.run, 2), kind: "run_ended", outcome: "death" });
  expect(JSON.stringify((await player.call("/epilogues/begin", { runId })).body)).toMatch(
    /You are Darv.*died on floor 20.*next act: kept.*ancient_losses: 1/,
  );
  expect((await player.call("/epilogues/finish", { runId, content: "<think>Hm" })).status).toBe(422);
  await player.call("/epilogues/finish", { runId, content: "So it went. [affection_delta: 3]" });
  for (const half of ["finish", "begin"])
    expect((await player.call(`/epilogues/${half}`, { runId, content: "Again." })).body).toEqual({
      npc: "DARV",
      text: "So it went.",
    });
  expect((await player.memory()).runs).toMatchObject([{ epilogue: "So it went.", keepsakes: { DARV: 1, NEOW: 1 } }]);
  expect((await (await newPlayer()).call("/epilogues/begin", { runId })).status).toBe(404);
});

test.each([
  ["MERCHANT", "help", 30, { hp: -5, potions: 1, nextShopPercent: -15 }],
  ["MERCHANT", "steal", -60, { relics: 1, shopsPercent: 15 }],
  ["MERCHANT", "pass", -5, {}],
  ["DARV", "give_gold", 6, { upgrades: 1 }],
  ["DARV", "refuse", -2, {}],
])("with %s, the choice %s counts once a run and becomes a note", async (npc, choice, delta, effects) => {
  const [player, { run }] = [await newPlayer(), inRoom()];
  const choose = async (choice) => (await player.call("/event-choices", { npc, run, choice })).body;
  expect((await choose("refuse")).error.code).toBe("not_now");
  await player.finish("v", 0, undefined, "Hm.", { npc });
  expect((await choose("sit")).error.code).toBe("not_now");
  for (const answer of await Promise.all([choose(choice), choose(choice)]))
    expect(answer).toMatchObject({ affection: 2 + delta, effects });
  expect((await choose(choice === "help" ? "pass" : "help")).error.code).toBe("not_now");
  expect((await player.call("/event-lines", { npc, content: "Oh! [affection_delta: 3]" })).body).toEqual({
    text: "Oh!",
  });
  expect((await player.memory()).characters[npc]).toMatchObject({
    affection: 2 + delta,
    notes: [{ text: expect.any(String) }],
  });
});

test("a note stays as the player left it, edited or deleted, and there is a limit to their own", async () => {
  const player = await newPlayer();
  const write = player.note;
  await player.finish("v", 0, undefined, "Hm.");
  await player.finish("v", 1, "one", "Hm.");
  const [{ id }] = (await player.darv()).notes;
  await write(id, "Mine now.");
  await player.finish("v", 2, "two", "Hm.");
  expect((await player.darv()).notes).toMatchObject([{ id, text: "Mine now.", own: true }, {}]);
  expect([await write(id, null), await write(id, null), await write(id, "Back?")]).toEqual([
    undefined,
    undefined,
    "That note has been deleted.",
  ]);
  await player.finish("v", 3, "three", "Hm.");
  expect((await player.darv()).notes).toMatchObject([{ text: "The climber visited and said: “two” “three”" }]);
  for (let at = 0; at < 30; at++) await write(randomUUID(), `Note ${at}`);
  expect(await write(randomUUID(), "One more")).toMatch(/at most 30/);
});

test("the repeat filter reaches two visits back, and the history 80 lines", async () => {
  const player = await newPlayer();
  const greet = async (visitId, text) => (await player.finish(visitId, 0, undefined, text)).body.reply.text;
  const old = "The kettle belonged to a very old king.";
  await greet("a", old);
  await greet("b", "Hm.");
  expect(await greet("c", `${old} Something else entirely.`)).toBe("Something else entirely.");
  expect(await greet("d", `${old} And quite another thing.`)).toContain(old);
  await befriend(player, "DARV", 12);
  const { lines } = (await player.call("/history?npc=DARV")).body;
  expect([lines.length, lines.at(-2)]).toMatchObject([80, { speaker: "player", text: "cc" }]);
});
