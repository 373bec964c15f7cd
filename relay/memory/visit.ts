// A visit from the player's side. It declares no rewards, since no link of ours can change a run.
import { randomUUID } from "node:crypto";
import { Epilogue, EpilogueBegun } from "../../worker/api/memory.ts";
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
import { Failure } from "../failure.ts";
import { PATIENT, playersVoice, type Voice } from "../model/voice.ts";
import { leaveToSpireTalk } from "../spiretalk/use.ts";
import { keepForOffline, type Place } from "./account.ts";
import type { Caller } from "./client.ts";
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
      const content = await voice(begun.prompt).catch((error: unknown) => {
        throw error instanceof Failure ? new Failure(`${error.message} No line was spent.`) : error;
      });
      return client.call("/turns/finish", Answer, {
        ...turn,
        index: begun.index,
        card: begun.card,
        content,
      } satisfies FinishRequest);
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
      const { text } = await voice(prompt)
        .then((content) => client.call("/event-lines", EventLine, { npc, content }))
        .catch(() => ({ text: "" }));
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
  runId: string,
  voice?: Voice,
  watch?: Watch,
): Promise<Epilogue> {
  const told = await client.call("/epilogues/begin", EpilogueBegun, { runId });
  if (!("prompt" in told)) return told;
  await leaveToSpireTalk(dataDir, "epilogue", watch);
  if (voice) return client.call("/epilogues/finish", Epilogue, { runId, content: await voice(told.prompt) });
  if (!client.online?.hasModel) throw new Failure("An epilogue needs a model. Choose one with `spirelink model`.");
  return client.call("/epilogues/spoken", Epilogue, { runId }, PATIENT);
}

/** The same, with this machine's Worker and model. */
export async function hearEpilogue(runId: string, options: Place, watch?: Watch): Promise<Epilogue> {
  const [client, voice] = [
    await reachOrUseCopy(options),
    await playersVoice(options.dataDir, process.env, options.signal),
  ];
  const told = await tellEpilogue(options.dataDir, client, runId, voice, watch);
  await keepForOffline(client.online);
  return told;
}
