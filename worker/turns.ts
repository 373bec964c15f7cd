// A turn's two halves. The first only reads, so a model call that fails or is abandoned costs nothing.
import { type Answer, type Begun, type FinishRequest, LINES_PER_VISIT, type TurnRequest } from "./api/talk.ts";
import { CHARACTERS } from "./characters/index.ts";
import { type Proposal, parseReply } from "./dialogue/parse.ts";
import { buildPrompt } from "./dialogue/prompt.ts";
import { scriptedReply } from "./dialogue/scripted.ts";
import { answerTo, heardLine, settleTurn, type Visit } from "./dialogue/visit.ts";
import { Refusal } from "./refusal.ts";
import type { Caller } from "./storage/accounts.ts";
import { loadVisit, saveTurn } from "./storage/visits.ts";

const overtaken = (): Refusal => new Refusal(409, "overtaken", "Another line reached this visit first.");

export async function beginTurn(caller: Caller, request: TurnRequest): Promise<Begun> {
  const visit = await loadVisit(caller, request);
  const { card } = CHARACTERS[request.npc];
  return (
    answerTo(request, visit) ?? {
      index: visit.turns.length,
      prompt: buildPrompt(card, visit, nextLine(visit, request)),
    }
  );
}

export const finishTurn = (caller: Caller, request: FinishRequest): Promise<Answer> =>
  takeTurn(caller, request, (visit) => {
    if (request.index !== visit.turns.length) throw overtaken();
    const proposal = parseReply(request.content);
    if (!proposal.text) throw new Refusal(422, "empty_reply", "The model's reply was empty, but for its own notes.");
    return proposal;
  });

export const scriptedTurn = (caller: Caller, request: TurnRequest): Promise<Answer> =>
  takeTurn(caller, request, (visit, line) => scriptedReply(CHARACTERS[request.npc].script, visit, line, Math.random));

async function takeTurn(
  caller: Caller,
  request: TurnRequest,
  propose: (visit: Visit, line: string | undefined) => Proposal,
): Promise<Answer> {
  const visit = await loadVisit(caller, request);
  const earlier = answerTo(request, visit);
  if (earlier) return earlier;
  const line = nextLine(visit, request);
  const outcome = settleTurn(visit, request.id, line, propose(visit, line));
  const answer = answerTo(request, await saveTurn(caller, request, visit, outcome));
  if (!answer) throw overtaken();
  return answer;
}

function nextLine(visit: Visit, { line }: TurnRequest): string | undefined {
  const { length } = visit.turns;
  if (length === 0 && line !== undefined) throw new Refusal(409, "not_greeted", "A visit starts with its greeting.");
  if (length > LINES_PER_VISIT) throw new Refusal(409, "no_lines_left", "This visit has no lines left.");
  return heardLine(visit, line);
}
