import { Memory, titleOf } from "../../worker/api/talk.ts";
import { connect } from "../cloud/client.ts";
import { chosenServer } from "../cloud/servers.ts";
import { say, warn } from "../terminal.ts";

export async function memory(options: { dataDir: string; server?: string; json?: boolean }): Promise<void> {
  const client = await connect(options.dataDir, await chosenServer(options), warn);
  const remembered = await client.call("/memory", Memory);
  if (options.json) return say(JSON.stringify(remembered));

  const characters = Object.entries(remembered.characters);
  for (const [npc, { affection, tier, talks, notes }] of characters.filter(([, { talks }]) => talks > 0)) {
    say(`${titleOf(npc)}: ${tier}, affection ${affection}, ${talks} ${talks === 1 ? "visit" : "visits"}`);
    for (const note of notes) say(`  - ${note.text}`);
  }
  const unmet = characters.filter(([, { talks }]) => talks === 0).map(([npc]) => titleOf(npc));
  if (unmet[0]) say(`Not met yet: ${unmet.join(", ")}. Try \`spirelink talk ${unmet[0].toLowerCase()}\`.`);
}
