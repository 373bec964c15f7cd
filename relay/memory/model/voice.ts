// The model is called from this machine, so its key stays here.

import { join } from "node:path";
import * as z from "zod";
import type { Ask } from "../../../worker/api/ask-twice.ts";
import { callModel, ModelError, type Post } from "../../../worker/api/model.ts";
import { KeyError } from "../../../worker/api/model-errors.ts";
import type { Quirk } from "../../../worker/api/model-request.ts";
import { Failure, messageOf } from "../../basics/failure.ts";
import { readRecord, writeRecord } from "../../basics/files/records.ts";
import { send } from "../../basics/http.ts";
import { chosenModel, readModelSettings } from "./choice.ts";
import { countCall } from "./usage.ts";

/** Gives the model's reply as it came. A retry counts as part of the call before it. */
export type Voice = Ask;

/** For a request in which the Worker calls the operator's model, which has 120 s. */
export const PATIENT = { timeoutMs: 135_000 };

/** A quirk that this version does not know changes nothing. */
const Learned = z.record(z.string(), z.array(z.custom<Quirk>((quirk) => typeof quirk === "string")));

const post: Post = (url, sending) =>
  send(url, sending).catch((error: unknown) => {
    throw new Error(messageOf(error));
  });

/** Undefined when no model is set up. */
export async function playersVoice(
  dataDir: string,
  env: NodeJS.ProcessEnv,
  cancel?: AbortSignal,
): Promise<Voice | undefined> {
  const settings = await readModelSettings(dataDir);
  const model = chosenModel(settings, env);
  if (!model) return undefined;
  const [file, endpoint] = [join(dataDir, "model", "quirks.json"), `${model.url} ${model.name}`];

  let recordTokens: Awaited<ReturnType<typeof countCall>> | undefined;
  return async (prompt, retry) => {
    // Whatever is lost from this file is learned again.
    const learned = (await readRecord(file, Learned).catch(() => undefined)) ?? {};
    const remember = (quirks: Quirk[]): Promise<void> => writeRecord(file, { ...learned, [endpoint]: quirks });
    if (cancel?.aborted) throw new Failure("The call was cancelled.");
    if (!retry || !recordTokens) recordTokens = await countCall(dataDir, settings.dailyCap);
    const timeoutMs = retry && Math.max(1, 120_000 - retry.spentMs);
    const { content, tokens } = await callModel(model, prompt, {
      post,
      quirks: learned[endpoint],
      remember,
      cancel,
      timeoutMs,
    }).catch((error: unknown) => {
      throw error instanceof ModelError
        ? new Failure(error.message, error instanceof KeyError && { code: "enter_key" })
        : error;
    });
    await recordTokens(tokens);
    return content;
  };
}
