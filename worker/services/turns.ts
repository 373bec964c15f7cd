// A turn's two halves. The first only reads, so a model call that fails or is abandoned costs nothing.

import { sql } from "drizzle-orm";
import type { Card } from "../api/card.ts";
import { type Answer, type Begun, type FinishRequest, LINES_PER_VISIT, type TurnRequest } from "../api/talk.ts";
import type { Caller } from "../caller.ts";
import { scriptOf, stockChoices } from "../characters/index.ts";
import type { Turn } from "../dialogue/book.ts";
import { greetingCue, openVisit, type Topics } from "../dialogue/greeting.ts";
import { buildPrompt } from "../dialogue/prompt.ts";
import { scriptedGreeting, scriptedReply } from "../dialogue/scripted.ts";
import type { Talk } from "../dialogue/talk.ts";
import { answerTo, heardLine, type Speech, settleTurn, speechIn } from "../dialogue/visit.ts";
import { notSpeech, Refusal } from "../refusal.ts";
import { changeBook, readBook } from "../storage/book.ts";
import type { ChosenCard } from "../storage/cards.ts";
import { countCall } from "../storage/counters.ts";
import { changeTalk, isDue, type TalkSnapshot, talkIn, wantedFor } from "../storage/visits.ts";
import { tombstoneOf } from "../sync/records.ts";
import { hearModel, modelOf, overCap } from "./voice.ts";

type Next = { line: string; topics?: undefined } | { line?: undefined; topics: Topics };

function nextOf(talk: Talk, { line, literal }: TurnRequest): Next {
  const { length } = talk.visit.turns;
  if (line === undefined) return { topics: openVisit(talk) };
  if (length === 0) throw new Refusal(409, "not_greeted", "A visit starts with its greeting.");
  if (length > LINES_PER_VISIT) throw new Refusal(409, "no_lines_left", "This visit has no lines left.");
  return { line: heardLine(talk, line, literal) };
}

const asked = ({ line, topics }: Next): Pick<Turn, "line" | "cue"> =>
  topics ? { cue: greetingCue(topics) } : { line };

function begin(talk: Talk, { choice, card }: ChosenCard, request: TurnRequest): Begun {
  const earlier = answerTo(request, talk);
  if (earlier) return earlier;
  const next = asked(nextOf(talk, request));
  return { index: talk.visit.turns.length, card: choice, prompt: buildPrompt(card(), talk, next) };
}

export const beginTurn = async (caller: Caller, request: TurnRequest): Promise<Begun> =>
  begin(...talkIn(await readBook(caller, wantedFor(caller, request)), request), request);

export function finishTurn(caller: Caller, request: FinishRequest, earlier?: TalkSnapshot): Promise<Answer> {
  function speak(talk: Talk, next: Next, card: Card): Speech {
    if (request.index !== talk.visit.turns.length)
      throw new Refusal(409, "overtaken", "Another line reached this visit first.");
    const speech = speechIn(request.content, talk, stockChoices(request.npc, talk.book.settings.language, card), next);
    if (speech.fault) throw notSpeech(speech.fault, "No line was spent.");
    if (speech.isRepeat && request.canAskAgain)
      throw new Refusal(422, "repeated_reply", "The reply only repeats what was said before. No line was spent.");
    return speech;
  }
  return takeTurn(caller, request, speak, earlier);
}

/** Both halves, around the operator's model. The call is counted in the first batch, and only if the turn is due. */
export async function spokenTurn(caller: Caller, request: TurnRequest): Promise<Answer> {
  const wanted = wantedFor(caller, request);
  const opened = await readBook(caller, {
    ...wanted,
    queries: (owner) => [
      ...wanted.queries(owner),
      ...countCall(caller, owner, caller.model ? isDue(owner, request) : sql`false`),
    ],
  });
  const [own, published, visits, runs, reputations, , counted] = opened.results;
  const read = { ...opened, results: [own, published, visits, runs, reputations] as const };
  const begun = begin(...talkIn(read, request), request);
  if ("reply" in begun) return begun;
  modelOf(caller);
  if (counted.length === 0) throw overCap(caller, opened.account);
  const { prompt, index, card } = begun;
  return hearModel(caller, prompt, (content, canAskAgain) =>
    finishTurn(caller, { ...request, index, card, content, canAskAgain }, read),
  );
}

/** A Worker may go on after its client has hung up. Once this has answered, the turn is stored already or never will be. */
export async function withdrawTurn(caller: Caller, { id }: { id: string }): Promise<object> {
  await changeBook(caller, { marks: [tombstoneOf(id)] }, ({ byKind, book }) => {
    byKind.marks[tombstoneOf(id)] ??= { at: book.now };
  });
  return {};
}

export const scriptedTurn = (caller: Caller, request: TurnRequest): Promise<Answer> =>
  takeTurn(caller, request, (talk, next, card) => {
    const script = scriptOf(request.npc, talk.book.settings.language, card);
    return next.topics
      ? scriptedGreeting(script, talk, next.topics, Math.random)
      : scriptedReply(script, talk, next.line, Math.random);
  });

function takeTurn(
  caller: Caller,
  request: TurnRequest & Pick<FinishRequest, "card">,
  speak: (talk: Talk, next: Next, card: Card) => Speech,
  earlier?: TalkSnapshot,
): Promise<Answer> {
  function take(talk: Talk, { choice, card }: ChosenCard): Answer {
    const answered = answerTo(request, talk);
    if (answered) return answered;
    const next = nextOf(talk, request);
    talk.visit.card ??= request.card ?? choice;
    settleTurn(talk, { id: request.id, ...asked(next) }, speak(talk, next, card()));
    return answerTo(request, talk) as Answer;
  }
  return changeTalk(caller, request, take, earlier);
}
