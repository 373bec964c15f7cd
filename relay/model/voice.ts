// The model is called from this machine, so its key stays here.
import { join } from "node:path";
import * as z from "zod";
import type { Ask } from "../../worker/api/ask-twice.ts";
import { callModel, ModelError } from "../../worker/api/model.ts";
import { Quirk } from "../../worker/api/model-request.ts";
import { Failure } from "../failure.ts";
import { readRecord, writeRecord } from "../store/records.ts";
import { chosenModel, readModelSettings } from "./choice.ts";
import { countCall } from "./usage.ts";

/** Gives the model's reply as it came. A retry counts as part of the call before it. */
export type Voice = Ask;

/** For a request in which the Worker calls the operator's model, which has 120 s. */
export const PATIENT = { timeoutMs: 135_000 };

const Learned = z.record(z.string(), z.array(Quirk));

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
    const known = learned[endpoint] ?? [];
    if (cancel?.aborted) throw new Failure("The call was cancelled.");
    if (!retry || !recordTokens) recordTokens = await countCall(dataDir, settings.dailyCap);
    const timeoutMs = retry && Math.max(1, 120_000 - retry.spentMs);
    const { content, tokens, quirks } = await callModel(model, prompt, { quirks: known, cancel, timeoutMs }).catch(
      (error: unknown) => {
        throw error instanceof ModelError ? new Failure(error.message) : error;
      },
    );
    await recordTokens(tokens);
    if (quirks.length > known.length) await writeRecord(file, { ...learned, [endpoint]: quirks });
    return content;
  };
}
