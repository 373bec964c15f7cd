// The player's choice of model. It belongs to this machine, and never goes to a Worker.
import { join } from "node:path";
import * as z from "zod";
import type { Model } from "../../../worker/api/model-request.ts";
import { PROVIDERS } from "../../../worker/api/providers.ts";
import { Failure } from "../../basics/failure.ts";
import { readRecord, writeRecord } from "../../basics/files/records.ts";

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
function parseAddress(text: string, what: string): string {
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

/** A known prefix, or one long unbroken run. A model's name is made of short words. */
const KEY_SHAPE =
  /^(?:bearer\s|\w*key=|sk-(?:or|ant|proj)-|sk[-_][\w-]{12,}$|AIza[\w-]{20}|[a-z]{2,8}[-_][a-z\d]{24,}$|[a-z\d]{32,}(?:\.[a-z\d]+)?$)/i;

export function parseName(text: string, what: string): string {
  if (KEY_SHAPE.test(text.trim().replace(/^["']|["']$/g, "")))
    throw new Failure(
      `${what} looks like a key, so it was not used. Name the model as the provider lists it.`,
      { code: "name_model", provider: "PROVIDER" },
      { code: "enter_key" },
    );
  return text.trim();
}

export const CHOICES = `Name a provider (${[...PROVIDERS.keys()].join(", ")}) or an endpoint's address, then the model.`;

export function choiceOf(provider: string, given: string | undefined): ModelSettings["model"] {
  const word = provider.trim().toLowerCase();
  if (word === "off") return undefined;
  const preset = PROVIDERS.get(word);
  if (!preset && !word.includes(":")) throw new Failure(`Unknown provider. ${CHOICES}`);
  const [url, name] = [preset?.url ?? parseAddress(provider, "An endpoint"), given?.trim() || preset?.model];
  if (!name)
    throw new Failure("Name the model too, as the provider lists it.", {
      code: "name_model",
      provider: preset ? word : url,
    });
  return { url, name: parseName(name, "The model's name") };
}

export function modelFrom(env: NodeJS.ProcessEnv): Model | undefined {
  const [address, name, key] = ["_URL", "", "_KEY"].map((end) => env[`SPIRELINK_MODEL${end}`]?.trim() || undefined);
  if (!address && !name && !key) return undefined;
  if (name) parseName(name, "SPIRELINK_MODEL");
  if (!address || !name)
    throw new Failure(
      `SPIRELINK_MODEL${address ? "" : "_URL"} is not set. A model needs both SPIRELINK_MODEL_URL and SPIRELINK_MODEL.`,
    );
  return { url: parseAddress(address, "SPIRELINK_MODEL_URL"), name, key: key && parseKey(key, "SPIRELINK_MODEL_KEY") };
}

/** The environment outranks the saved choice. Undefined means scripted lines. */
export function chosenModel({ model: saved, keys }: ModelSettings, env: NodeJS.ProcessEnv): Model | undefined {
  const model: Model | undefined =
    modelFrom(env) ?? (saved && { ...saved, name: parseName(saved.name, "The saved model's name") });
  return model && { ...model, key: model.key ?? keys[originOf(model.url)] };
}
