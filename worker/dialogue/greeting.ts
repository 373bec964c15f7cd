// What a greeting has to bring up, whether a model speaks it or the script.
import type { Bargain, Note } from "./book.ts";
import { offerDeal, shownDeal } from "./deals.ts";
import { freshRumour, type Rumour } from "./hearsay.ts";
import { enterRoom } from "./keepsakes.ts";
import { isGreat, recalled } from "./notes.ts";
import { type Reminiscence, reminiscence, reminiscenceCue } from "./remarks.ts";
import { runIdOf, type Talk } from "./talk.ts";

export interface Topics {
  record?: Reminiscence;
  settled: Bargain[];
  fight?: Note;
  rumour?: Rumour;
  offer?: Bargain;
  /** The SpireTalk mod has a deal to propose. Its terms are in the game state. */
  modOffers?: boolean;
}

/** A death or a close call, above all in a great fight, or else the newest. */
export function worthMentioning(fights: Note[]): Note | undefined {
  const dire = fights.filter(({ feat }) => feat?.kind === "narrow" || feat?.kind === "fell");
  return dire.findLast(isGreat) ?? dire.at(-1) ?? fights.at(-1);
}

/** It comes up once for each finished run, and in full at first and after saves have added far more than was known. */
function recordTopic(talk: Talk): Reminiscence | undefined {
  const [{ bond }, runs] = [talk, talk.book.known?.runs ?? 0];
  if (runs === bond.toldRuns) return undefined;
  const topic = reminiscence(talk, bond.toldRuns === undefined || runs > 2 * bond.toldRuns + 10, runs);
  if (topic) bond.toldRuns = runs;
  return topic;
}

/** Opens the visit. None of this is saved unless the greeting is spoken, so each topic comes up once. */
export function openVisit(talk: Talk): Topics {
  const { book, bond, visit, room, meeting } = talk;
  if (room && meeting.run?.room) enterRoom(book, room, meeting.npc, meeting.run.room.key);
  bond.talks++;
  visit.runId = room?.state.runId;
  visit.deal = offerDeal(talk);

  const news = bond.news.filter(({ runId }) => book.settings.crossRunMemory || runId === runIdOf(talk));
  const { fights } = recalled(talk);
  // The last one brought up may no longer be among those recalled.
  const { notes } = book.fights;
  const since = notes.slice(notes.findIndex(({ id }) => id === bond.lastFeat) + 1);
  const fresh = since.filter((note) => note.feat && fights.includes(note));
  bond.news = [];
  bond.lastFeat = fresh.at(-1)?.id ?? bond.lastFeat;
  return {
    record: recordTopic(talk),
    settled: news.map(({ deal }) => deal),
    fight: worthMentioning(fresh),
    rumour: freshRumour(talk),
    offer: visit.deal,
  };
}

export const topicsCue = ({ record, settled, fight, rumour, offer, modOffers }: Topics): string[] => [
  ...(record ? [reminiscenceCue(record)] : []),
  ...settled.map((deal) => `Mention that their word to you, to ${shownDeal(deal).terms}, was ${deal.status}.`),
  ...(fight ? [`Bring up what you saw: ${fight.text}`] : []),
  ...(rumour ? [`Say what you make of this, which you have heard: ${rumour.fact}`] : []),
  ...(offer ? [`Propose your deal: they are to ${shownDeal(offer).terms}.`] : []),
  ...(modOffers ? ["If deal_offer is still open, propose it."] : []),
];

export const greetingCue = (topics: Topics): string =>
  ["The climber has just come in. Speak first.", ...topicsCue(topics)].join(" ");
