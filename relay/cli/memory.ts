import type { Memory } from "../../worker/api/memory.ts";
import { levelName, titleOf } from "../../worker/api/talk.ts";
import { counted, oneLine, say, shortId } from "../basics/terminal.ts";
import { npcNamed } from "../basics/typed.ts";
import { recall } from "../memory/account.ts";
import type { AccountOptions } from "./options.ts";

function sayNotes(notes: Memory["fights"]): void {
  for (const { id, text, own } of notes) say(`  ${shortId(id)}  ${oneLine(text)}${own ? " (yours)" : ""}`);
}

export async function memory(options: AccountOptions): Promise<void> {
  const { characters, fights } = await recall(options);
  if (options.json) return say(JSON.stringify({ characters, fights }));

  const unmet: string[] = [];
  for (const [npc, { affection, tier, talks, notes, keepsake }] of Object.entries(characters)) {
    if (talks === 0 && notes.length === 0 && !keepsake) {
      unmet.push(titleOf(npc));
      continue;
    }
    say(`${titleOf(npc)}: ${tier}, affection ${affection}, ${counted(talks, "talk")}`);
    if (keepsake) {
      const vow = keepsake.vowAt ? ` (made on ${new Date(keepsake.vowAt).toDateString()})` : "";
      say(`  Best keepsake: ${levelName(keepsake.bestLevel)}${vow}, ${counted(keepsake.engravings, "engraving")}`);
    }
    sayNotes(notes);
  }
  if (fights.length > 0) say("They all saw:");
  sayNotes(fights);
  if (unmet[0]) say(`Not met yet: ${unmet.join(", ")}. Try \`spirelink talk ${unmet[0].toLowerCase()}\`.`);
}

export async function history(name: string, options: AccountOptions): Promise<void> {
  const npc = npcNamed(name);
  const lines = (await recall(options)).history[npc] ?? [];
  if (options.json) return say(JSON.stringify({ lines: lines.map(({ speaker, text }) => ({ speaker, text })) }));
  if (lines.length === 0) say(`You have not talked with ${titleOf(npc)} yet.`);
  for (const { speaker, text } of lines) say(text.replace(/^/gm, `${speaker === "player" ? "You" : titleOf(npc)}: `));
}
