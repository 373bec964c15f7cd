// Following another Worker's cards, in a terminal.
import { type Npc, titleOf } from "../../worker/api/talk.ts";
import { Failure } from "../basics/failure.ts";
import { say, warn } from "../basics/terminal.ts";
import { reach } from "../memory/account.ts";
import { listCards, publicityText, setPublicity } from "../memory/cards.ts";
import {
  type FollowedCharacter,
  type FollowStatus,
  follow,
  followStatus,
  OLDER_HOME,
  rollBackFollowed,
  unfollow,
} from "../memory/following/following.ts";
import { homeOf } from "../memory/servers.ts";
import type { AccountOptions } from "./options.ts";

const named = (version: number | undefined): string =>
  version === undefined ? "your own Worker's card" : `version ${version}`;
const resuming = (npc: string): string => `\`spirelink characters use ${npc.toLowerCase()} latest\``;

function linesOf(npc: string, { inForce, isHeld, versions, fault }: FollowedCharacter): string[] {
  return [
    `  ${titleOf(npc)}: ${named(inForce)}${isHeld ? `, rolled back until ${resuming(npc)}` : ""}`,
    ...versions.map(
      ({ version, hasCard, at }) => `    ${version}  ${new Date(at).toDateString()}${hasCard ? "" : ", with no card"}`,
    ),
    ...(fault ? [`    ${fault}`] : []),
  ];
}

export function statusText({ url, failure, characters }: FollowStatus): string {
  const lines = Object.entries(characters).flatMap(([npc, followed]) => linesOf(npc, followed));
  return [
    `This machine follows ${url}, and checks it as each visit begins.`,
    ...(lines.length > 0 ? lines : ["  Nothing has been published there yet."]),
    ...(failure ? [`At the last check: ${failure}`] : []),
  ].join("\n");
}

/** What would keep a followed card from speaking. Offline, that cannot be told. */
async function warnOfObstacles({ characters }: FollowStatus, options: AccountOptions): Promise<void> {
  if (!options.server && !(await homeOf(options.dataDir))) return;
  const client = await reach(options);
  if (!client.takesFollowed) return warn(OLDER_HOME);
  for (const [npc, { choice }] of Object.entries((await listCards(client)).characters))
    if (npc in characters && (choice.own || choice.version !== undefined))
      warn(
        `${titleOf(npc)} keeps ${choice.own ? "your own card" : "the version that you pinned"} until ${resuming(npc)}.`,
      );
}

export async function followCards(address: string | undefined, options: AccountOptions): Promise<void> {
  await follow(options.dataDir, address);
  const status = await followStatus(options.dataDir);
  if (!status) return;
  say(options.json ? JSON.stringify(status) : statusText(status));
  await warnOfObstacles(status, options).catch(() => {});
}

export async function unfollowCards({ dataDir }: AccountOptions): Promise<void> {
  const url = await unfollow(dataDir);
  say(url ? `This machine no longer follows ${url}, from your next visit.` : "This machine follows no cards.");
}

export async function rollBackHere(npc: Npc, version: number | undefined, { dataDir }: AccountOptions): Promise<void> {
  const now = await rollBackFollowed(dataDir, npc, version);
  say(`On this machine, ${titleOf(npc)} is back to ${named(now)}, and takes no update until ${resuming(npc)}.`);
}

export async function makePublic(given: string | undefined, options: AccountOptions): Promise<void> {
  const word = given?.trim().toLowerCase();
  if (word !== undefined && word !== "on" && word !== "off")
    throw new Failure("Say `spirelink characters public on`, or `off`.");
  const client = await reach(options);
  if (word) await setPublicity(client, word === "on");
  say(publicityText(client, (await listCards(client)).isPublic ?? false));
}
