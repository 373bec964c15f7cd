// The operator's model. It is given only prompts that the Worker built, and goes only to the operator's address.
import { askTwice } from "../api/ask-twice.ts";
import { callModel, ModelError } from "../api/model.ts";
import type { Quirk } from "../api/model-request.ts";
import type { OperatorModel } from "../api/operator.ts";
import type { Prompt } from "../api/talk.ts";
import type { Caller } from "../caller.ts";
import { dayOf } from "../dialogue/affection.ts";
import { Refusal } from "../refusal.ts";
import { type AccountRow, readAccount } from "../storage/accounts.ts";
import { countCall, countRetry } from "../storage/counters.ts";
import { postTo, WORKERS_AI_QUIRKS, WORKERS_AI_URL } from "./workers-ai.ts";

/** A player's own card must not raise the operator's bill. */
const MOST = { tokens: 1500, promptCharacters: 60_000 };

/** By address and model. Remembered for as long as the isolate lives, and found again after that. */
const learned = new Map<string, Quirk[]>();

export function modelOf({ model }: Caller): OperatorModel {
  if (!model) throw new Refusal(409, "no_model", "This server has no model.");
  return model;
}

export const callsToday = ({ now }: Caller, { callDay, calls }: AccountRow): number =>
  callDay < dayOf(now) ? 0 : calls;

export function overCap(caller: Caller, account: AccountRow): Refusal {
  const { callsPerAccount, callsInAll } = caller.caps;
  const spent =
    callsToday(caller, account) >= callsPerAccount
      ? `You have used your ${callsPerAccount}`
      : `Its players have used all ${callsInAll}`;
  return new Refusal(
    429,
    "model_cap",
    `${spent} of today's calls to this server's model. There are more after 00:00 UTC.`,
  );
}

async function ask(caller: Caller, given: Prompt): Promise<string> {
  const model = modelOf(caller);
  const prompt = { ...given, maxTokens: Math.min(given.maxTokens, MOST.tokens) };
  if (prompt.messages.reduce((sum, { content }) => sum + content.length, 0) > MOST.promptCharacters)
    throw new Refusal(
      413,
      "too_large",
      `This card and its notes are over the ${MOST.promptCharacters} characters that this server's model is sent.`,
    );
  try {
    const endpoint = `${model.url} ${model.name}`;
    const completion = await callModel({ ...model, url: model.url ?? WORKERS_AI_URL }, prompt, {
      post: model.url ? undefined : postTo(caller.ai),
      quirks: learned.get(endpoint) ?? (model.url ? [] : WORKERS_AI_QUIRKS),
      remember: (quirks) => learned.set(endpoint, quirks),
      timeoutMs: model.timeoutMs,
    });
    return completion.content;
  } catch (error) {
    if (!(error instanceof ModelError)) throw error;
    // Not a 5xx, or the client would call again.
    throw new Refusal(
      424,
      "model_failed",
      `This server's model failed. ${error.why} No line was spent; if it goes on, tell its operator.`,
    );
  }
}

type Finish<T> = (content: string, canAskAgain: boolean) => T | Promise<T>;

/** For a call that has been counted. It is never given back, or a player who provoked refusals would have no cap. */
export function hearModel<T>(caller: Caller, prompt: Prompt, finish: Finish<T>): Promise<T> {
  const model = modelOf(caller);
  async function askAgain(again: Prompt, spentMs: number): Promise<string> {
    const timeoutMs = (model.timeoutMs ?? 120_000) - spentMs;
    if (timeoutMs <= 0 || (await caller.db.batch([countRetry(caller)]))[0].length === 0)
      throw new ModelError("There is no time or no call left to ask again.");
    return ask({ ...caller, model: { ...model, timeoutMs } }, again);
  }
  return askTwice((given, retry) => (retry ? askAgain(given, retry.spentMs) : ask(caller, given)), prompt, finish);
}

export async function countAndHear<T>(caller: Caller, prompt: Prompt, finish: Finish<T>): Promise<T> {
  modelOf(caller);
  const { account, results } = await readAccount(caller, (owner) => countCall(caller, owner));
  if (results[1].length === 0) throw overCap(caller, account);
  return hearModel(caller, prompt, finish);
}
