import { createInterface } from "node:readline";
import { isOllama, PROVIDERS, providerAt } from "../../worker/api/providers.ts";
import {
  chosenModel,
  type ModelSettings,
  modelFrom,
  originOf,
  parseAddress,
  parseKey,
  parseName,
  readModelSettings,
  writeModelSettings,
} from "../cloud/model.ts";
import { usageToday } from "../cloud/usage.ts";
import { Failure } from "../failure.ts";
import { counted, say, warn } from "../terminal.ts";

interface ModelOptions {
  dataDir: string;
  key?: boolean;
  cap?: string;
  json?: boolean;
}

const CHOICES = `Name a provider (${[...PROVIDERS.keys()].join(", ")}) or an endpoint's address, then the model.`;

export async function usageText(dataDir: string): Promise<string> {
  const [{ calls, input, output }, { dailyCap }] = await Promise.all([usageToday(dataDir), readModelSettings(dataDir)]);
  const cap = dailyCap === null ? "no cap" : `the cap is ${dailyCap}`;
  return `Today: ${counted(calls, "model call")} (${cap}), ${input} tokens in and ${output} out.`;
}

export function choiceOf(provider: string, given: string | undefined): ModelSettings["model"] {
  const word = provider.trim().toLowerCase();
  if (word === "off") return undefined;
  const preset = PROVIDERS.get(word);
  if (!preset && !word.includes(":")) throw new Failure(`Unknown provider. ${CHOICES}`);
  const [url, name] = [preset?.url ?? parseAddress(provider, "An endpoint"), given?.trim() || preset?.model];
  if (!name)
    throw new Failure(`Name the model too, as the provider lists it: \`spirelink model ${preset ? word : url} NAME\`.`);
  return { url, name: parseName(name, "The model's name") };
}

function capOf(text: string): number | null {
  if (text.trim().toLowerCase() === "off") return null;
  if (!/^\d{1,6}$/.test(text.trim())) throw new Failure("--cap takes a number of calls a day, or off.");
  return Number(text);
}

/** From stdin, so that it stays out of the shell's history. With no output stream, a terminal does not echo it. */
export async function readKey(origin: string): Promise<string | undefined> {
  if (process.stdin.isTTY)
    warn(`Paste your key for ${origin} and press Enter. It is not shown, and a blank one removes it.`);
  const lines = createInterface({ input: process.stdin, terminal: process.stdin.isTTY });
  try {
    for await (const line of lines) return parseKey(line, "The key") || undefined;
  } finally {
    lines.close();
    process.stdin.destroy();
  }
  throw new Failure("No key was entered, so nothing was changed.");
}

export async function model(
  provider: string | undefined,
  name: string | undefined,
  options: ModelOptions,
): Promise<void> {
  const { dataDir, cap } = options;
  const isFromEnv = modelFrom(process.env) !== undefined;
  const settings = await readModelSettings(dataDir);
  if (provider !== undefined) settings.model = choiceOf(provider, name);
  if (cap !== undefined) settings.dailyCap = capOf(cap);

  const url = (provider === undefined ? chosenModel(settings, process.env) : settings.model)?.url;
  if (options.key && !url) throw new Failure(`A key belongs to a provider. ${CHOICES}`);
  const lacksKey = url && providerAt(url) && !isOllama(url) && !settings.keys[originOf(url)];
  if (url && (options.key || (provider !== undefined && lacksKey && process.stdin.isTTY))) {
    const key = await readKey(originOf(url));
    if (key) settings.keys[originOf(url)] = key;
    else delete settings.keys[originOf(url)];
  }
  if (provider !== undefined || cap !== undefined || options.key) await writeModelSettings(dataDir, settings);

  const chosen = chosenModel(settings, process.env);
  const shown = chosen ? { url: chosen.url, name: chosen.name, hasKey: chosen.key !== undefined } : null;
  if (options.json)
    return say(JSON.stringify({ model: shown, dailyCap: settings.dailyCap, today: await usageToday(dataDir) }));
  if (!shown)
    say(
      `No model is set up here, so characters use the Worker's if it has one, or scripted lines.\n${CHOICES}\nFor example: spirelink model openrouter`,
    );
  else say(`Model: ${shown.name} at ${shown.url}, with ${shown.hasKey ? "a key" : "no key (--key enters one)"}.`);
  if (isFromEnv) say("It is set by SPIRELINK_MODEL_URL and SPIRELINK_MODEL, which outrank a saved choice.");
  say(await usageText(dataDir));
}
