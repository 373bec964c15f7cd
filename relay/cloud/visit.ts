// A visit from the player's side. The model is called here, between a turn's halves, so its key stays on this machine.
import { randomUUID } from "node:crypto";
import * as z from "zod";
import { callModel, type Model, ModelError } from "../../worker/api/model.ts";
import { RunState } from "../../worker/api/run.ts";
import { Answer, Begun, type FinishRequest, type Npc, type TurnRequest, visitIdFor } from "../../worker/api/talk.ts";
import { Failure } from "../failure.ts";
import { findRelay } from "../presence.ts";
import type { Client } from "./client.ts";
import { send } from "./http.ts";

/** Says one line or, with none, asks for the greeting. */
export type Speak = (line?: string) => Promise<Answer>;

export function openVisit(dataDir: string, client: Client, npc: Npc, model: Model | undefined): Speak {
  let visitId: string | undefined;
  return async (line) => {
    const run = await liveRun(dataDir);
    visitId ??= visitIdFor(npc, run);
    const turn: TurnRequest = { id: randomUUID(), npc, visitId, line, run };
    if (!model) return client.call("/turns/scripted", Answer, turn);

    const begun = await client.call("/turns/begin", Begun, turn);
    if ("reply" in begun) return begun;
    const content = await callModel(model, begun.prompt).catch((error: unknown) => {
      throw error instanceof ModelError ? new Failure(`${error.message} No line was spent.`) : error;
    });
    return client.call("/turns/finish", Answer, { ...turn, index: begun.index, content } satisfies FinishRequest);
  };
}

const LiveRun = z.object({ run: RunState });

async function liveRun(dataDir: string): Promise<RunState | undefined> {
  const relay = await findRelay(dataDir);
  const answer = relay ? await send(`${relay}/run`, { timeoutMs: 2000 }).catch(() => undefined) : undefined;
  return LiveRun.safeParse(answer?.body).data?.run;
}
