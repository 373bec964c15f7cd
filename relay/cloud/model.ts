// The player's choice of model. It belongs to this machine, and never goes to a Worker.
import { join } from "node:path";
import * as z from "zod";
import type { Model } from "../../worker/api/model-request.ts";
import { Failure } from "../failure.ts";
import { readRecord, writeRecord } from "../store/records.ts";

const ModelSettings = z.object({
  model: z.object({ url: z.string(), name: z.string() }).optional(),
  /** By origin, so that a key goes only where it was entered for. */
  keys: z.record(z.string(), z.string()).default({}),
  /** 200 is about 50 whole visits. Null is no cap. */
  dailyCap: z.int().nonnegative().nullable().default(200),
});
export type ModelSettings = z.infer<typeof ModelSettings>;

const file = (dataDir: string): string => join(dataDir, "model", "settings.json");

export const readModelSettings = async (dataDir: string): Promise<ModelSettings> =>
  (await readRecord(file(dataDir), ModelSettings)) ?? ModelSettings.parse({ keys: {} });
export const writeModelSettings = (dataDir: string, settings: ModelSettings): Promise<void> =>
  writeRecord(file(dataDir), settings);

export const originOf = (url: string): string => new URL(url).origin;

/** No value is ever quoted back: a key may have been put in the wrong place. */
export function parseAddress(text: string, what: string): string {
  const url = URL.canParse(text.trim()) ? new URL(text.trim()) : undefined;
  if (!url || !/^https?:$/.test(url.protocol) || url.href !== url.origin + url.pathname)
    throw new Failure(`${what} must be a plain http(s) address, such as https://openrouter.ai/api/v1.`);
  const base = url.href.replace(/\/*(?:chat\/completions\/*)?$/, "");
  return url.port === "11434" && [url.origin, `${url.origin}/v1`].includes(base) ? `${url.origin}/api/chat` : base;
}

export function parseKey(text: string, what: string): string {
  if (/[^!-~]/.test(text.trim()))
    throw new Failure(`${what} holds a space or a character that no key has. Paste it again.`);
  return text.trim();
}

export function modelFrom(env: NodeJS.ProcessEnv): Model | undefined {
  const [address, name, key] = ["_URL", "", "_KEY"].map((end) => env[`SPIRELINK_MODEL${end}`]?.trim() || undefined);
  if (!address && !name && !key) return undefined;
  if (!address || !name)
    throw new Failure(
      `SPIRELINK_MODEL${address ? "" : "_URL"} is not set. A model needs both SPIRELINK_MODEL_URL and SPIRELINK_MODEL.`,
    );
  return { url: parseAddress(address, "SPIRELINK_MODEL_URL"), name, key: key && parseKey(key, "SPIRELINK_MODEL_KEY") };
}

/** The environment outranks the saved choice. Undefined means scripted lines. */
export function chosenModel({ model: saved, keys }: ModelSettings, env: NodeJS.ProcessEnv): Model | undefined {
  const model: Model | undefined = modelFrom(env) ?? saved;
  return model && { ...model, key: model.key ?? keys[originOf(model.url)] };
}
