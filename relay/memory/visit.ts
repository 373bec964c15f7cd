// A visit from the player's side. It declares no rewards, since no link of ours can change a run.
import { randomUUID } from "node:crypto";
import { askTwice } from "../../worker/api/ask-twice.ts";
import { Epilogue, EpilogueBegun, type EpilogueRequest } from "../../worker/api/memory.ts";
import {
  Answer,
  Begun,
  DealAnswer,
  EventLine,
  type FinishRequest,
  type Npc,
  roomVisitId,
  type TurnRequest,
  type VisitRequest,
} from "../../worker/api/talk.ts";
import { Failure } from "../basics/failure.ts";
import { keepForOffline, type Place } from "./account.ts";
import type { Caller } from "./client.ts";
import { Declined } from "./errors.ts";
import { PATIENT, playersVoice, type Voice } from "./model/voice.ts";
import { leaveToSpireTalk } from "./spiretalk/use.ts";
import { type Watch, watchThroughRelay } from "./watch.ts";
import { reachOrUseCopy, type WorkerOrCopy } from "./worker-or-copy.ts";

/** The player's own model, the operator's, or the script. */
export type Speaker = Voice | "spoken" | "scripted";

export const speakerFor = ({ online }: WorkerOrCopy, own: Voice | undefined): Speaker =>
  own ?? (online?.hasModel ? "spoken" : "scripted");

export const isOffering = ({ reply }: Answer): boolean => reply.deal?.status === "offered";
export const goesOn = (answer: Answer): boolean => answer.reply.linesLeft > 0 || isOffering(answer);

export interface Visit {
  /** Says one line or, with none, asks for the greeting. */
  speak(line?: string, turn?: Partial<Pick<TurnRequest, "id" | "literal">>): Promise<Answer>;
  /** The reply's text is empty if the model's event line failed: the answer itself has been taken. */
  answerDeal(accept: boolean): Promise<Answer>;
  /** The last reply that the Worker holds, if the visit has begun. It changes nothing, and calls no model. */
  latest(): Promise<Answer | undefined>;
}

/** With a `visitId`, it goes on with that visit. Every step is refused while SpireTalk is in use. */
export function openVisit(
  dataDir: string,
  client: Caller,
  npc: Npc,
  voice: Speaker,
  { visitId, watch = watchThroughRelay(dataDir) }: { visitId?: string; watch?: Watch } = {},
): Visit {
  async function place(needsOffers = true): Promise<VisitRequest> {
    await leaveToSpireTalk(dataDir, "talk", watch);
    const watched = await watch(needsOffers ? npc : undefined);
    visitId ??= roomVisitId(npc, watched?.run) ?? randomUUID();
    return { npc, visitId, ...watched };
  }

  return {
    async speak(line, { id = randomUUID(), literal } = {}) {
      const turn = { ...(await place()), id, line, literal };
      if (typeof voice === "string")
        return client.call(`/turns/${voice}`, Answer, turn, voice === "spoken" ? PATIENT : {});
      const begun = await client.call("/turns/begin", Begun, turn);
      if ("reply" in begun) return begun;
      const ask: Voice = (...asked) =>
        voice(...asked).catch((error: unknown) => {
          throw error instanceof Failure ? new Failure(error.full, "No line was spent.") : error;
        });
      const { prompt, index, card } = begun;
      return askTwice(ask, prompt, (content, canAskAgain) =>
        client.call("/turns/finish", Answer, { ...turn, index, card, content, canAskAgain } satisfies FinishRequest),
      );
    },
    async answerDeal(accept) {
      const spoken = voice === "spoken";
      const { prompt, ...answer } = await client.call(
        "/deals",
        DealAnswer,
        { ...(await place()), accept, spoken },
        spoken ? PATIENT : {},
      );
      if (typeof voice === "string") return answer;
      const text = await askTwice(voice, prompt, async (content) => {
        const line = await client.call("/event-lines", EventLine, { npc, content });
        if (!line.text) throw new Declined("empty_reply", "The model's reply held no speech.");
        return line.text;
      }).catch(() => "");
      return { ...answer, reply: { ...answer.reply, text } };
    },
    async latest() {
      const begun = await client.call("/turns/begin", Begun, { ...(await place(false)), id: randomUUID() });
      return "reply" in begun ? begun : undefined;
    },
  };
}

/** The stored epilogue of a run, or else a new one: by the player's own model if there is one, or the operator's. */
export async function tellEpilogue(
  dataDir: string,
  client: WorkerOrCopy,
  request: EpilogueRequest,
  voice?: Voice,
  watch?: Watch,
): Promise<Epilogue> {
  const told = await client.call("/epilogues/begin", EpilogueBegun, request);
  if ("text" in told && told.text === request.replaces)
    throw new Failure(
      "This server is from an older spirelink, so it cannot retell an epilogue. Its operator can update it.",
    );
  if (!("prompt" in told)) return told;
  await leaveToSpireTalk(dataDir, "epilogue", watch);
  if (voice)
    return askTwice(voice, told.prompt, (content) =>
      client.call("/epilogues/finish", Epilogue, { ...request, content }),
    );
  if (!client.online?.hasModel) throw new Failure("An epilogue needs a model.", { code: "choose_model" });
  return client.call("/epilogues/spoken", Epilogue, request, PATIENT);
}

/** The same, with this machine's Worker and model. */
export async function hearEpilogue(request: EpilogueRequest, options: Place, watch?: Watch): Promise<Epilogue> {
  const [client, voice] = [
    await reachOrUseCopy(options),
    await playersVoice(options.dataDir, process.env, options.signal),
  ];
  const told = await tellEpilogue(options.dataDir, client, request, voice, watch);
  await keepForOffline(client.online);
  return told;
}
