// Scripted visits in a row, each in a run of its own, by the pure rules.
import { nameOf } from "../../worker/api/names.ts";
import { CLIMBERS } from "../../worker/api/script.ts";
import { Npc } from "../../worker/api/talk.ts";
import { scriptOf } from "../../worker/characters/index.ts";
import { pick, seeded, shuffled } from "../../worker/dialogue/chance.ts";
import { openVisit } from "../../worker/dialogue/greeting.ts";
import { scriptedGreeting, scriptedReply, scriptedVerdict } from "../../worker/dialogue/scripted.ts";
import { settleTurn } from "../../worker/dialogue/visit.ts";
import { ALL_OBSERVED, newBook, staged } from "./dialogue.ts";

const WARES = Object.entries({ ANCHOR: 160, LANTERN: 175, SHRUG_IT_OFF: 52, FIRE_POTION: 50, VAJRA: 190 });

export const moodOf = (script, ask) => script.exchanges.find(({ asks }) => asks.includes(ask))?.mood ?? "plain";

function offersFor(npc, script, gold, random) {
  const gifts = script.exchanges.flatMap(({ when, about }) => (about && when?.replace("offers:", "")) ?? []);
  const goods = shuffled(npc === "MERCHANT" ? WARES : gifts.map((id) => [id]), random).slice(0, 3);
  const options = goods.map(([id, price]) => ({ id, name: nameOf(id), kind: "relic", price }));
  const advised = options.filter(({ price }) => price <= gold).map(({ id }) => id);
  return {
    options,
    ranked: true,
    ...(npc === "MERCHANT" ? { advised: advised.slice(0, 1) } : { close: random() < 0.3 }),
  };
}

function runFor(npc, number, random) {
  const acts = { NEOW: [1], DARV: [2, 3], MERCHANT: [1, 2, 3], OROBAS: [2], PAEL: [2], TEZCATARA: [2] }[npc] ?? [3];
  const [hp, gold, cards] = [
    [18, 50, 72],
    [25, 130, 310],
    [13, 21, 30],
  ].map((values) => pick(values, random));
  const [character, deck] = [pick(CLIMBERS, random).toUpperCase(), Array(cards).fill("SHRUG_IT_OFF")];
  return { runId: `run ${number}`, character, act: pick(acts, random), hp, gold, deck };
}

/** `choose` picks a suggestion. With `isIdle`, no game is running. `onOpen` sees each talk before its greeting. */
export function scriptedVisits(npc, choose, { seed = "", affection = 0, isIdle = false, count = 10, onOpen } = {}) {
  const [script, book, random] = [scriptOf(npc, "eng"), newBook(npc, { affection }), seeded(seed)];
  const others = Npc.options.filter((other) => other !== npc);
  const reputations = [];
  return Array.from({ length: count }, (_, number) => {
    book.now += 86_400_000;
    const run = isIdle ? null : runFor(npc, number, random);
    const offers = run && offersFor(npc, script, run.gold, random);
    const talk = staged({ npc, book, run, offers, key: `room ${number}`, observes: number % 2 ? ALL_OBSERVED : [] });
    const deal = { type: "no_potion", status: pick(["kept", "broken"], random) };
    if (number === 2 || number === 6)
      reputations.push({ npc: others.pop(), affection: 9, settled: { deal, at: book.now } });
    if (number === 7) reputations.push({ npc: others.shift(), affection: 100, vowAt: 1 });
    if (number % 3 === 1) {
      const feat = { kind: pick(["narrow", "flawless", "slain", "fell"], random), enemy: "VANTOM" };
      book.fights.notes.push({
        id: `${number}`,
        source: "fight",
        text: "The climber fought Vantom.",
        feat,
        at: book.now,
      });
    }
    talk.reputations = reputations;
    const topics = openVisit(talk);
    onOpen?.(talk, topics, number);
    settleTurn(talk, { id: `${number}` }, scriptedGreeting(script, talk, topics, random));
    for (let place = 1; place <= 3; place++) {
      const line = choose(talk.visit.turns.at(-1).choices, script);
      settleTurn(talk, { id: `${number}/${place}`, line }, scriptedReply(script, talk, line, random));
    }
    const verdict = topics.offer && scriptedVerdict(script, talk, random() < 0.7);
    return { run, offers, turns: talk.visit.turns, verdict, affection: talk.bond.affection };
  });
}
