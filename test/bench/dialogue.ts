// What a line costs the Worker, on workerd and local D1, with the model left out.
import { randomUUID } from "node:crypto";
import { seeded } from "../../worker/dialogue/chance.ts";
import { withoutRepeats } from "../../worker/dialogue/repeats.ts";
import { hear } from "../../worker/dialogue/speech.ts";
import { ALL_OBSERVED, ALL_REWARDS, RUN } from "../support/dialogue.ts";
import { startWorker } from "../support/worker.ts";
import { percentile } from "./process.ts";
import { report } from "./report.ts";

const VISITS = 40;
const random = seeded("bench");
export const words = (count) => Array.from({ length: count }, () => random().toString(36).slice(2, 7)).join(" ");
export const mean = (values) => values.reduce((sum, value) => sum + value) / values.length;

/** A visit in a run of its own. Each of its three lines gives the cost of both halves; replies are of the full 90 words. */
export async function visit(player, runId = randomUUID(), npc = "DARV") {
  const run = {
    ...RUN,
    runId,
    deck: words(30).split(" "),
    room: { key: "room", kind: "ancient", npc },
  };
  const costs = [];
  for (const index of [0, 1, 2, 3]) {
    const turn = player.turn(`${run.runId}/room`, index ? words(8) : undefined, {
      npc,
      run,
      rewards: ALL_REWARDS,
      observes: ALL_OBSERVED,
    });
    const prose = [1, 2, 3].map(() => `${words(15)}, ${words(15)}.`).join("\n");
    const content = `${prose}\n[affection_delta: set ${index % 2 ? 2 : -2}]\n[choices: set ["Go on.", "Why?", "Bye."]]\n[action: set {"type": "gold"}]`;
    const halves = [
      await player.call("/turns/begin", turn),
      await player.call("/turns/finish", { ...turn, index, content }),
    ];
    if (halves.some(({ status }) => status !== 200)) throw new Error(JSON.stringify(halves));
    const total = (name) => halves[0].cost[name] + halves[1].cost[name];
    costs.push({
      ms: total("ms"),
      read: total("read"),
      written: total("written"),
      trips: Math.max(...halves.map(({ cost }) => cost.trips)),
    });
  }
  return costs;
}

/** Copies the newest visit, its run and its change in affection, as older history. */
async function growTo(sql, counts) {
  for (const [table, count] of Object.entries(counts)) {
    const copies = `with recursive copy(n) as (select 1 union all select n + 1 from copy where n < ${count} - (select count(*) from ${table}))`;
    const id = `'${table === "visits" ? "DARV/" : ""}' || lower(hex(randomblob(18)))`;
    await sql([
      `${copies} insert into ${table} (rowid, account_id, id, seq, at, body) select -n, account_id, ${id}, -n, at - n, body from copy, (select * from ${table} limit 1)`,
    ]);
  }
}

const HOSTILE = [
  "[",
  '[choices: ["',
  "<think ",
  "```{",
  "a. ",
  "... ",
  "'",
  "[a:",
  "龍，",
  "action: {\n",
  "*a* ",
  "Darv: a. ",
];
/** Text that does not loop goes through every step, and all of it has been said before. */
const varied = (length, word) => Array.from({ length }, word).join("").slice(0, length);
const hanzi = () => String.fromCharCode(0x4e00 + Math.floor(random() * 5000));
const repliesOf = (length) => [
  ...HOSTILE.map((piece) => piece.repeat(length / piece.length)),
  ...[() => `${words(1)}. `, () => `*${words(1)}* `, () => `${hanzi()}${hanzi()}。`].map((word) =>
    varied(length, word),
  ),
];

function parseMs(length) {
  const times = repliesOf(length).map((reply) => {
    const runs = Array.from({ length: 9 }, () => {
      const began = process.cpuUsage();
      withoutRepeats(hear(reply, "DARV").bubbles, [reply]);
      const { user, system } = process.cpuUsage(began);
      return (user + system) / 1000;
    });
    return percentile(runs, 0.5);
  });
  return Math.max(...times);
}

export async function benchDialogue() {
  console.log("\nA dialogue line, both halves, on workerd and local D1");
  const worker = await startWorker();
  try {
    const player = await worker.newPlayer();
    const many = async (count) => {
      const visits = [];
      while (visits.length < count) visits.push(await visit(player));
      return visits;
    };
    await many(10);
    const early = await visit(player);
    await many(30);
    await growTo(worker.sql, { visits: 10_000, runs: 10_000, affection_changes: 10_000 });
    const late = await many(VISITS);
    const lines = late.flatMap((costs) => costs.slice(1));
    const bare = [];
    while (bare.length < lines.length) bare.push((await player.call("/account")).cost.ms);

    report("D1 round trips a request, at most", Math.max(...late.flat().map(({ trips }) => trips)), {
      unit: "",
      most: 2,
    });
    // workerd's clock counts whole milliseconds, so only a mean can see finer.
    report("CPU, beside listing the devices", mean(lines.map(({ ms }) => ms)), {
      unit: "ms",
      baseline: mean(bare),
      most: 5,
    });
    const read = (costs) => Math.max(...costs.map(({ read }) => read));
    report("rows read: 10,000 visits beside 10", read(late.flat()), { unit: "", baseline: read(early), times: 1 });
    report(
      "rows written by a whole visit",
      mean(late.map((costs) => costs.reduce((sum, { written }) => sum + written, 0))),
      { unit: "" },
    );
  } finally {
    await worker.stop();
  }
  report("worst reply: 20,000 beside 2,000 chars", parseMs(20_000), { unit: "ms", baseline: parseMs(2000), most: 5 });
}
