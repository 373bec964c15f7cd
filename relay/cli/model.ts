import { createInterface } from "node:readline";
import { isOllama, PROVIDERS, providerAt } from "../../worker/api/providers.ts";
import { Failure } from "../basics/failure.ts";
import { counted, say, warn } from "../basics/terminal.ts";
import { CHOICES, choiceOf, modelFrom, originOf, parseKey } from "../memory/model/choice.ts";
import { changeModel, type ModelChange, modelStatus } from "../memory/model/setup.ts";

interface ModelOptions {
  dataDir: string;
  key?: boolean;
  forgetKey?: string;
  cap?: string;
  json?: boolean;
}

export async function usageText(dataDir: string): Promise<string> {
  const { today, dailyCap } = await modelStatus(dataDir);
  const { calls, input, output } = today;
  const cap = dailyCap === null ? "no cap" : `the cap is ${dailyCap}`;
  return `Today: ${counted(calls, "model call")} (${cap}), ${input} tokens in and ${output} out.`;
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

/** What was typed is never quoted back, since it may be the key itself. */
function keyedOrigin(typed: string, keyed: string[]): string {
  const address = PROVIDERS.get(typed.trim().toLowerCase())?.url ?? typed.trim();
  const origin = URL.canParse(address) ? originOf(address) : "";
  if (keyed.includes(origin)) return origin;
  throw new Failure(
    keyed.length > 0
      ? `--forget-key takes a provider or an address that has a saved key: ${keyed.join(", ")}.`
      : "No key is saved, so there is none to forget.",
  );
}

export async function model(
  provider: string | undefined,
  name: string | undefined,
  options: ModelOptions,
): Promise<void> {
  const { dataDir, cap, forgetKey } = options;
  // A bad environment stops any change, while a bad saved name is mended by naming another.
  modelFrom(process.env);
  const before = await modelStatus(dataDir);
  if (before.problem && provider === undefined && forgetKey === undefined) throw new Failure(before.problem);
  const url = (provider === undefined ? before.model : choiceOf(provider, name))?.url;
  const change: ModelChange = {
    model: provider === undefined ? undefined : { provider, name },
    dailyCap: cap === undefined ? undefined : capOf(cap),
  };
  if (options.key && !url) throw new Failure(`A key belongs to a provider. ${CHOICES}`);
  const lacksKey = url && providerAt(url) && !isOllama(url) && !before.keyed.includes(originOf(url));
  if (forgetKey !== undefined) change.key = { origin: keyedOrigin(forgetKey, before.keyed) };
  else if (url && (options.key || (provider !== undefined && lacksKey && process.stdin.isTTY)))
    change.key = { origin: originOf(url), text: await readKey(originOf(url)) };
  const { forgotten = [] } = Object.values(change).some((part) => part !== undefined)
    ? await changeModel(dataDir, change)
    : {};

  const { model: chosen, keyed, dailyCap, today } = await modelStatus(dataDir);
  const shown = chosen ? { url: chosen.url, name: chosen.name, hasKey: chosen.hasKey } : null;
  if (options.json) return say(JSON.stringify({ model: shown, keyed, forgotten, dailyCap, today }));
  for (const origin of forgotten) say(`The key for ${origin} is forgotten.`);
  if (!shown)
    say(
      `No model is set up here, so characters use the Worker's if it has one, or scripted lines.\n${CHOICES}\nFor example: spirelink model openrouter`,
    );
  else say(`Model: ${shown.name} at ${shown.url}, with ${shown.hasKey ? "a key" : "no key (--key enters one)"}.`);
  if (chosen?.from === "environment")
    say("It is set by SPIRELINK_MODEL_URL and SPIRELINK_MODEL, which outrank a saved choice.");
  if (keyed.length > 0) say(`Saved keys: ${keyed.join(", ")}. \`spirelink model --forget-key ADDRESS\` forgets one.`);
  say(await usageText(dataDir));
}
