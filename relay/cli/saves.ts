import { findRelay, reloadSaves } from "../access/presence.ts";
import { sentences } from "../basics/message.ts";
import { counted, oneLine, say, warn } from "../basics/terminal.ts";
import { title } from "../game/index.ts";
import { REFUSED, writeConsent } from "../memory/saves/consent.ts";
import { CurrentFiles } from "../memory/saves/current-files.ts";
import { agree, foundBy } from "../memory/saves/finding.ts";
import { History, type Imported, runFilesIn } from "../memory/saves/history.ts";
import type { AccountOptions } from "./options.ts";

const FILES_A_LINE = 200;

function progressTeller(): (progress: Imported) => void {
  let told = 0;
  return ({ done, total }) => {
    if (done < told + FILES_A_LINE) return;
    told = done;
    warn(`Read ${done} of ${total} files.`);
  };
}

export async function savesOff({ dataDir }: AccountOptions): Promise<void> {
  await writeConsent(dataDir, REFUSED);
  await reloadSaves(dataDir);
  say("spirelink no longer reads the game's saves. The runs that it has read stay in your record.");
}

export async function saves(folder: string | undefined, options: AccountOptions): Promise<void> {
  const { dataDir } = options;
  const agreed = await agree(dataDir, folder);
  const { profiles, runs } = await foundBy(agreed);
  say(`Found ${counted(runs, "finished run")} in ${counted(profiles.length, "profile")}:`);
  for (const { name, path, runs } of profiles) say(`  ${oneLine(`${name}: ${counted(runs, "run")}, in ${path}`)}`);

  const [history, current] = [await History.open(dataDir), new CurrentFiles()];
  const [newest] = await current.changes(agreed.profiles);
  const { added, paused } = await history
    .bringIn(await runFilesIn(agreed.profiles), options, progressTeller())
    // Afterwards, so that the relay does not read the same files.
    .finally(() => reloadSaves(dataDir));
  for (const { text } of [...current.problems, ...history.problems]) warn(oneLine(text));
  if (added > 0) say(`${counted(added, "run")} joined your record. \`spirelink stats\` shows it.`);
  else if (!paused && runs > 0) say("There is nothing new for your record. `spirelink stats` shows it.");
  if (paused) warn(sentences("Some runs have to wait, and are sent later while spirelink runs.", paused));
  const { run } = newest?.save ?? {};
  if (run) say(`A run is in progress: ${title(run.character)}, on floor ${run.floor} with ${run.hp}/${run.maxHp} HP.`);
  const when = (await findRelay(dataDir)) ? "from now on" : "whenever it runs (`spirelink start`)";
  say(`spirelink follows these saves ${when}, and only reads them. \`spirelink saves --off\` stops that.`);
}
