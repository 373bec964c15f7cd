// A turn's two halves. The first only reads, so a model call that fails or is abandoned costs nothing.
import { type Answer, type Begun, type FinishRequest, LINES_PER_VISIT, type TurnRequest } from "../api/talk.ts";
import { CARDS, scriptOf } from "../characters/index.ts";
import type { Turn } from "../dialogue/book.ts";
import { greetingCue, openVisit, type Topics } from "../dialogue/greeting.ts";
import { buildPrompt } from "../dialogue/prompt.ts";
import { scriptedGreeting, scriptedReply } from "../dialogue/scripted.ts";
import type { Talk } from "../dialogue/talk.ts";
import { answerTo, heardLine, type Speech, settleTurn, speechIn } from "../dialogue/visit.ts";
import { emptyReply, Refusal } from "../refusal.ts";
import type { Caller } from "../storage/accounts.ts";
import { changeTalk, readTalk } from "../storage/visits.ts";

type Next = { line: string; topics?: undefined } | { line?: undefined; topics: Topics };

function nextOf(talk: Talk, { line }: TurnRequest): Next {
  const { length } = talk.visit.turns;
  if (line === undefined) return { topics: openVisit(talk) };
  if (length === 0) throw new Refusal(409, "not_greeted", "A visit starts with its greeting.");
  if (length > LINES_PER_VISIT) throw new Refusal(409, "no_lines_left", "This visit has no lines left.");
  return { line: heardLine(talk, line) };
}

const asked = ({ line, topics }: Next): Pick<Turn, "line" | "cue"> =>
  topics ? { cue: greetingCue(topics) } : { line };

export async function beginTurn(caller: Caller, request: TurnRequest): Promise<Begun> {
  const talk = await readTalk(caller, request);
  const earlier = answerTo(request, talk);
  if (earlier) return earlier;
  const next = asked(nextOf(talk, request));
  return { index: talk.visit.turns.length, prompt: buildPrompt(CARDS[request.npc], talk, next) };
}

export const finishTurn = (caller: Caller, request: FinishRequest): Promise<Answer> =>
  takeTurn(caller, request, (talk) => {
    if (request.index !== talk.visit.turns.length)
      throw new Refusal(409, "overtaken", "Another line reached this visit first.");
    const stock = Object.keys(scriptOf(request.npc, talk.book.settings.language).plain).slice(0, 3);
    const speech = speechIn(request.content, talk, stock);
    if (speech.bubbles.length === 0) throw emptyReply();
    return speech;
  });

export const scriptedTurn = (caller: Caller, request: TurnRequest): Promise<Answer> =>
  takeTurn(caller, request, (talk, next) => {
    const script = scriptOf(request.npc, talk.book.settings.language);
    return next.topics
      ? scriptedGreeting(script, talk, next.topics, Math.random)
      : scriptedReply(script, talk, next.line, Math.random);
  });

const takeTurn = (caller: Caller, request: TurnRequest, speak: (talk: Talk, next: Next) => Speech): Promise<Answer> =>
  changeTalk(caller, request, (talk) => {
    const earlier = answerTo(request, talk);
    if (earlier) return earlier;
    const next = nextOf(talk, request);
    settleTurn(talk, { id: request.id, ...asked(next) }, speak(talk, next));
    return answerTo(request, talk) as Answer;
  });
