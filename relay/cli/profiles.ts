// `spirelink spiretalk`, and the profiles' part of `spirelink sync`.

import { Failure, fullMessage } from "../basics/failure.ts";
import { sentences } from "../basics/message.ts";
import { complain, say, warn } from "../basics/terminal.ts";
import { inTerminalWords } from "../basics/terminal-words.ts";
import { openAccount } from "../memory/account.ts";
import type { Client } from "../memory/client.ts";
import { isTemporary } from "../memory/errors.ts";
import { readProfile } from "../memory/spiretalk/profile/file.ts";
import { trueName } from "../memory/spiretalk/profile/places.ts";
import {
  absencesTold,
  GAME_RUNNING,
  type ProfileStatus,
  type ProfileSync,
  profileStatus,
  setConsent,
} from "../memory/spiretalk/profile/status.ts";
import { syncProfile } from "../memory/spiretalk/profile/sync.ts";
import { type AccountOptions, typedPath } from "./options.ts";

const NONE =
  "No SpireTalk profile was found. Talk to a character in the game first, or name the file: `spirelink spiretalk on FILE`.";

function pathIn(text: string): string {
  if (!text.trim()) throw new Failure("Name a SpireTalk profile. `spirelink spiretalk` lists them.");
  return trueName(typedPath(text));
}

/** The file that was named, checked before any account is made; or else those that the player has agreed to. */
export async function chosenProfiles(options: AccountOptions & { spiretalk?: string }): Promise<string[]> {
  if (options.spiretalk === undefined)
    return (await profileStatus(options)).flatMap(({ file, consent, exists }) => (consent && exists ? file : []));
  const file = pathIn(options.spiretalk);
  await readProfile(file);
  return [file];
}

/** A profile that fails is reported, and the others go on. If all fail for one cause, that is thrown. */
export async function syncProfiles(
  client: Client,
  files: string[],
  { dataDir }: AccountOptions,
): Promise<ProfileSync[]> {
  const [results, errors]: [ProfileSync[], unknown[]] = [[], []];
  const attempt = (file: string): Promise<ProfileSync | undefined> =>
    syncProfile(client, { dataDir, file }).catch((error: unknown) => void errors.push(error));
  for (const file of files) {
    const result = await attempt(file);
    if (result) results.push(result);
  }
  // The earlier ones have yet to get what the later ones brought.
  for (const [at, first] of results.entries()) {
    const again = results.slice(at + 1).some(({ sent }) => sent) && (await attempt(first.file));
    if (again)
      results[at] = {
        ...first,
        ...again,
        waiting: again.waiting,
        sent: first.sent || again.sent,
        written: first.written || again.written,
      };
  }
  const causes = new Set(errors.map((error) => inTerminalWords(fullMessage(error))));
  if (results.length === 0 && causes.size === 1) throw errors[0];
  for (const cause of causes) complain(`A SpireTalk profile is not synced. ${cause}`);
  return results;
}

export function toldOf(result: ProfileSync): string {
  const { file, sent, backup, waiting } = result;
  const inFile = waiting
    ? `The file is not updated yet, because ${waiting}.${waiting === GAME_RUNNING ? " Sync again once the game is closed." : ""}`
    : backup
      ? `The file now has your account's memories. As it was before: ${backup}`
      : "The file is up to date.";
  const inAccount = sent ? "Its changes are now in your account." : "It had nothing new.";
  return [file, inAccount, ...absencesTold(result).map(inTerminalWords), inFile].join("\n  ");
}

function listOf(profiles: ProfileStatus[]): string {
  const entries = profiles.map(({ file, exists, consent, last, problem }, at) => [
    `${at + 1}. ${file}`,
    `Automatic sync is ${consent ? "on" : "off"}. ${last ? `Last synced ${new Date(last.at).toLocaleString()}, with ${last.server}.` : "Never synced."}`,
    ...(exists ? [] : ["The file is gone."]),
    ...(last?.waiting ? [`A write is waiting: at that time, ${last.waiting}.`] : []),
    ...(problem ? [`The last attempt failed. ${inTerminalWords(problem)}`] : []),
  ]);
  return entries.map((lines) => lines.join("\n").replaceAll("\n", "\n   ")).join("\n");
}

export async function showProfiles(options: AccountOptions): Promise<void> {
  const profiles = await profileStatus(options);
  const worded = profiles.map(({ problem, ...rest }) => ({ ...rest, problem: problem && inTerminalWords(problem) }));
  if (options.json) return say(JSON.stringify({ profiles: worded }));
  say(listOf(profiles) || NONE);
  if (profiles.length > 0 && !profiles.some(({ consent }) => consent))
    say("`spirelink spiretalk on` shares a profile's talks, notes and affection with your account.");
}

function named(which: string, profiles: ProfileStatus[]): string[] {
  if (which.trim().toLowerCase() === "all") return profiles.map(({ file }) => file);
  if (!/^\d+$/.test(which.trim())) return [pathIn(which)];
  const profile = profiles[Number(which) - 1];
  if (!profile) throw new Failure(`There is no profile ${which.trim()}. \`spirelink spiretalk\` lists them.`);
  return [profile.file];
}

export async function agree(which: string | undefined, options: AccountOptions): Promise<void> {
  const profiles = (await profileStatus(options)).filter(({ exists }) => which !== undefined || exists);
  if (which === undefined && profiles.length > 1)
    throw new Failure(
      `There are several profiles:\n${listOf(await profileStatus(options))}\nThose that you sync become one memory, for good. Choose with \`spirelink spiretalk on NUMBER\`, or \`on all\`.`,
    );
  const files = named(which ?? "all", profiles);
  if (files.length === 0) throw new Failure(NONE);
  for (const file of files) await readProfile(file);
  for (const file of files) await setConsent(options.dataDir, file, true);
  const results = await openAccount(options)
    .then((client) => syncProfiles(client, files, options))
    .catch((error: unknown) => {
      if (!isTemporary(error)) throw error;
      warn(sentences("Not synced yet.", fullMessage(error)));
      return [];
    });
  if (options.json) return showProfiles(options);
  for (const result of results) say(toldOf(result));
  say("Automatic sync is on, whenever the relay runs. `spirelink spiretalk off` stops it.");
}

export async function revoke(which: string | undefined, options: AccountOptions): Promise<void> {
  const profiles = await profileStatus(options);
  const files = named(which ?? "all", profiles);
  const stranger = files.find((file) => !profiles.some((profile) => profile.file === file));
  if (stranger) throw new Failure(`${stranger} is not among the profiles that \`spirelink spiretalk\` lists.`);
  for (const file of files) await setConsent(options.dataDir, file, false);
  if (options.json) return showProfiles(options);
  say(`Automatic sync is off for ${files.length === 1 ? files[0] : "every profile"}. Both sides keep what they have.`);
}
