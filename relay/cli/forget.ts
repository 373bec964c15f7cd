import { BIN_DAYS } from "../../worker/api/limits.ts";
import type { History } from "../../worker/api/memory.ts";
import { type Npc, titleOf } from "../../worker/api/talk.ts";
import { Failure } from "../basics/failure.ts";
import { oneLine, say, shortId, warn } from "../basics/terminal.ts";
import { npcNamed } from "../basics/typed.ts";
import { recall } from "../memory/account.ts";
import { forgettingMeans } from "../memory/bin-words.ts";
import { checkCanForget, forgetPlayer, removeLine } from "../memory/forget.ts";
import { askAtTerminal } from "./ask.ts";
import type { AccountOptions } from "./options.ts";

const WAY_BACK = `\`spirelink restore\` brings it back, for ${BIN_DAYS} days.`;

type Line = History["lines"][number] & { id: string };

const plain = (text: string): string => text.normalize("NFKC").replace(/\s+/g, " ").trim().toLowerCase();
const shown = (npc: Npc, { speaker, text }: Line): string =>
  `${speaker === "player" ? "You" : titleOf(npc)}: ${oneLine(text)}`;

/** By its id, or by words that it has. The player's lines come first, since a character may quote them. */
function lineNamed(npc: Npc, given: string, history: History["lines"]): Line {
  const [words, lines] = [plain(given), history.filter((line): line is Line => line.id !== undefined)];
  const named = lines.find(({ id }) => words.length >= shortId(id).length && id.startsWith(words));
  const having = lines.filter(({ text }) => words && plain(text).includes(words));
  const own = having.filter(({ speaker }) => speaker === "player");
  const [line, ...others] = named ? [named] : own.length > 0 ? own : having;
  if (!line)
    throw new Failure(`No line has "${oneLine(given)}". \`spirelink history ${npc.toLowerCase()}\` lists them.`);
  if (others.length === 0) return line;
  const rows = [line, ...others].map((each) => `  ${shortId(each.id)}  ${shown(npc, each)}`);
  throw new Failure(
    ["Several lines have that, so none was removed. Give --line one of these ids:", ...rows].join("\n"),
  );
}

export async function forget(
  name: string,
  options: AccountOptions & { line?: string; confirm?: boolean },
): Promise<void> {
  const npc = npcNamed(name);
  await checkCanForget(options);
  if (options.line !== undefined) {
    const line = lineNamed(npc, options.line, (await recall(options)).history[npc] ?? []);
    await removeLine(npc, line.id, options);
    return say(`Removed, with the rest of that exchange. ${shown(npc, line)}\n${WAY_BACK}`);
  }
  warn(forgettingMeans(titleOf(npc)).join("\n"));
  if (!options.confirm && plain((await askAtTerminal('Type "forget" to go on: ')) ?? "") !== "forget")
    throw new Failure('Nothing was forgotten. To confirm, type "forget" at a terminal, or add --confirm.');
  await forgetPlayer(npc, options);
  say(`${titleOf(npc)} has forgotten you. ${WAY_BACK}`);
}
