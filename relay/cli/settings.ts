import { LANGUAGES, Settings } from "../../worker/api/settings.ts";
import { Failure } from "../basics/failure.ts";
import { say } from "../basics/terminal.ts";
import { changeSettings } from "../memory/settings.ts";
import type { AccountOptions } from "./options.ts";

function choose<T extends string>(
  flag: string,
  given: string | undefined,
  choices: T[],
  names: Partial<Record<T, string>> = {},
): T | undefined {
  if (given === undefined) return undefined;
  const typed = given.trim().toLowerCase();
  const choice = choices.find((choice) => choice === typed || names[choice]?.toLowerCase() === typed);
  if (choice) return choice;
  const listed = choices.map((choice) => (names[choice] ? `${choice} for ${names[choice]}` : choice));
  throw new Failure(`${flag} takes one of: ${listed.join(", ")}.`);
}

export async function settings(options: AccountOptions & Partial<Record<keyof Settings, string>>): Promise<void> {
  const memory = choose("--cross-run-memory", options.crossRunMemory, ["on", "off"]);
  const changes: Partial<Settings> = {
    language: choose("--language", options.language, Settings.shape.language.options, LANGUAGES),
    temperament: choose("--temperament", options.temperament, Settings.shape.temperament.options),
    crossRunMemory: memory && memory === "on",
  };
  const now = await changeSettings(changes, options);
  if (options.json) return say(JSON.stringify(now));
  say(`Language: ${LANGUAGES[now.language]} (${now.language})`);
  say(`Temperament: ${now.temperament}`);
  say(`Cross-run memory: ${now.crossRunMemory ? "on" : "off"}`);
}
