// Things that the player does, and that a character answers with an event line: a deal's answer, and the two events.

import type { SQL } from "drizzle-orm";
import type { DealAnswer, DealRequest, EventAnswer, EventRequest, Npc } from "../api/talk.ts";
import type { Caller } from "../caller.ts";
import { scriptOf } from "../characters/index.ts";
import { runFor } from "../dialogue/book.ts";
import { answerDeal, dealOf, hasRoomForDeal, shownDeal } from "../dialogue/deals.ts";
import { CHOICES, eventText, obstacleTo, settleEvent } from "../dialogue/events.ts";
import { addNote, climberOf } from "../dialogue/notes.ts";
import { eventPrompt } from "../dialogue/prompt.ts";
import { scriptedVerdict } from "../dialogue/scripted.ts";
import { hear } from "../dialogue/speech.ts";
import { talkOf } from "../dialogue/talk.ts";
import { answerTo } from "../dialogue/visit.ts";
import { notSpeech, Refusal } from "../refusal.ts";
import { readAccount } from "../storage/accounts.ts";
import { changeBook } from "../storage/book.ts";
import { cardIn, cardQueries } from "../storage/cards.ts";
import { changeTalk } from "../storage/visits.ts";
import { countAndHear } from "./voice.ts";

export async function answerOffer(caller: Caller, request: DealRequest): Promise<DealAnswer> {
  const answer = await settleOffer(caller, request);
  if (!request.spoken) return answer;
  // The answer has been taken, so a call that fails is only silence.
  const text = await countAndHear(caller, answer.prompt, (content) => {
    const { bubbles, fault } = hear(content, request.npc);
    if (fault) throw notSpeech(fault, "Your answer stands.");
    return bubbles.join("\n");
  }).catch(() => "");
  return { ...answer, reply: { ...answer.reply, text } };
}

const settleOffer = (caller: Caller, request: DealRequest): Promise<DealAnswer> =>
  changeTalk(caller, request, (talk, { card }) => {
    const { npc, accept, run } = request;
    const { room, bond, book } = talk;
    const deal = dealOf(talk);
    if (!deal) throw new Refusal(409, "no_offer", "No deal is on offer. An offer lapses when you leave the room.");
    const happened = `${climberOf(run)} ${accept ? "agreed" : "declined"} to ${shownDeal(deal).terms}.`;
    if (deal.status === "offered" && room) {
      if (accept && !hasRoomForDeal(room, npc))
        throw new Refusal(409, "no_offer", "This run has no room for that deal.");
      answerDeal(talk, room, deal, accept);
      addNote(bond, { id: crypto.randomUUID(), text: happened, source: "event", runId: room.state.runId }, book.now);
    } else if (accept === (deal.status === "declined"))
      throw new Refusal(409, "answered", "That deal has been answered already.");

    const { reply, tier } = answerTo({}, talk) as DealAnswer;
    const text = scriptedVerdict(scriptOf(npc, book.settings.language, card()), talk, accept);
    return { reply: { ...reply, text }, tier, resumed: false, prompt: eventPrompt(card(), talk, happened) };
  });

export async function stageEvent(caller: Caller, request: EventRequest): Promise<EventAnswer> {
  const { npc, choice } = request;
  const wanted = { bonds: [npc], runs: [request.run.runId], queries: (owner: SQL) => cardQueries(caller, owner, npc) };
  const { answer } = await changeBook(caller, wanted, ({ book, results }) => {
    const [talk, run, { event, effects }] = [talkOf(book, request), runFor(book, request.run), CHOICES[choice]];
    const earlier = run.events[event];
    if (earlier?.npc !== npc || earlier.choice !== choice) {
      const obstacle = obstacleTo(talk, run, choice);
      if (obstacle) throw new Refusal(409, "not_now", obstacle);
      settleEvent(talk, run, choice, crypto.randomUUID());
    }
    const prompt = eventPrompt(cardIn(npc, results).card(), talk, eventText(talk, choice));
    return { id: `${run.state.runId}/${event}`, effects, affection: talk.bond.affection, prompt };
  });
  return answer;
}

/** The outcome is stored already, so the line changes nothing, whatever directives it holds. */
export async function eventLine(
  caller: Caller,
  { npc, content }: { npc: Npc; content: string },
): Promise<{ text: string }> {
  await readAccount(caller, () => []);
  return { text: hear(content, npc).bubbles.join("\n") };
}
