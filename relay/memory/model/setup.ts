// Showing, changing and trying the player's model. Nothing that is given back holds a key.

import type { Model } from "../../../worker/api/model-request.ts";
import { Failure } from "../../basics/failure.ts";
import type { Message } from "../../basics/message.ts";
import {
  choiceOf,
  chosenModel,
  type ModelSettings,
  modelFrom,
  originOf,
  parseKey,
  readModelSettings,
  writeModelSettings,
} from "./choice.ts";
import { type Usage, usageToday } from "./usage.ts";
import { playersVoice } from "./voice.ts";

interface ModelStatus {
  /** The one in use. Without one, characters use the operator's or scripted lines. */
  model?: { url: string; name: string; hasKey: boolean; from: "environment" | "saved" };
  saved: ModelSettings["model"];
  /** Why the environment's model, or the saved one, cannot be used. */
  problem?: Message;
  /** The origins for which a key is saved. */
  keyed: string[];
  dailyCap: number | null;
  today: Usage;
}

export interface TypedModel {
  /** A preset's name, or an endpoint's address. */
  provider: string;
  name?: string;
  /** Absent keeps the one that is saved for that origin. */
  key?: string;
}

export async function modelStatus(dataDir: string, env = process.env): Promise<ModelStatus> {
  const [settings, today] = await Promise.all([readModelSettings(dataDir), usageToday(dataDir)]);
  const status = { saved: undefined, keyed: Object.keys(settings.keys), dailyCap: settings.dailyCap, today };
  try {
    const model = chosenModel(settings, env);
    const from = modelFrom(env) ? "environment" : "saved";
    const shown = model && ({ url: model.url, name: model.name, hasKey: model.key !== undefined, from } as const);
    return { ...status, saved: settings.model, model: shown };
  } catch (error) {
    if (!(error instanceof Failure)) throw error;
    return { ...status, problem: error.full };
  }
}

function modelTyped({ provider, name, key: typed }: TypedModel, { keys }: ModelSettings): Model | undefined {
  const model = choiceOf(provider, name);
  if (!model) return undefined;
  const key = parseKey(typed ?? "", "The key") || undefined;
  // These two are shown again. Local servers take placeholder keys such as "ollama", which are no secret.
  const secrets = [key ?? "", ...Object.values(keys)].filter(({ length }) => length > 8);
  if (secrets.some((secret) => `${model.url} ${model.name}`.includes(secret)))
    throw new Failure("The model's name or address holds your key, so it was not used. A key has a place of its own.");
  return { ...model, key };
}

export interface ModelChange {
  model?: TypedModel;
  /** Without `text`, the origin's key is forgotten. */
  key?: { origin: string; text?: string };
  dailyCap?: number | null;
}

/** Choosing no model forgets every key. Gives the origins whose keys were forgotten. */
export async function changeModel(dataDir: string, change: ModelChange): Promise<{ forgotten: string[] }> {
  const settings = await readModelSettings(dataDir);
  const keyed = Object.keys(settings.keys);
  if (change.model) {
    const model = modelTyped(change.model, settings);
    settings.model = model && { url: model.url, name: model.name };
    if (!model) settings.keys = {};
    else if (model.key) settings.keys[originOf(model.url)] = model.key;
  }
  if (change.key?.text) settings.keys[change.key.origin] = change.key.text;
  else if (change.key) delete settings.keys[change.key.origin];
  if (change.dailyCap !== undefined) settings.dailyCap = change.dailyCap;
  await writeModelSettings(dataDir, settings);
  return { forgotten: keyed.filter((origin) => !(origin in settings.keys)) };
}

/** As many tokens are allowed as in a talk, so that a model that must reason fares here as it would there. */
const TRIAL = {
  messages: [{ role: "user" as const, content: "Answer with one word: ready" }],
  temperature: 0.9,
  maxTokens: 1500,
};

/**
 * One real call, counted against the cap, to the model as typed or else to the one in use. It saves nothing, and rejects
 * with the cause. The reply is not given back, since it could hold a part of the key.
 */
export async function testModel(
  dataDir: string,
  typed?: TypedModel,
  cancel?: AbortSignal,
): Promise<{ name: string; ms: number }> {
  const settings = await readModelSettings(dataDir);
  const model = typed ? modelTyped(typed, settings) : chosenModel(settings, process.env);
  const voice =
    model &&
    (await playersVoice(
      dataDir,
      {
        SPIRELINK_MODEL_URL: model.url,
        SPIRELINK_MODEL: model.name,
        SPIRELINK_MODEL_KEY: model.key,
      },
      cancel,
    ));
  if (!voice) throw new Failure("There is no model to test.");
  const start = performance.now();
  await voice(TRIAL);
  return { name: model.name, ms: Math.round(performance.now() - start) };
}
