// The services advise the command line's users. The page has a control for most of that, and words of its own.

import { messageOf } from "../failure.ts";
import { isOffline } from "../memory/errors.ts";

export const REWORDINGS: [RegExp, string][] = [
  [/Enter it with `spirelink model --key`.*?_KEY\./, "Copy it from the provider, and paste it under Key in Settings."],
  [/, as in `spirelink model PROVIDER NAME`.*/, "."],
  [/: `spirelink model \S+ NAME`/, ""],
  [/ with `spirelink model --cap`/, " in Settings"],
  [/use your own \(`spirelink model`\) or `talk --scripted`/, "choose a model of your own in Settings"],
  [/ with `spirelink model`/, " in Settings"],
  [/Join again with `spirelink pair CODE`/, "Join again with a code under Devices"],
  [/ with `spirelink sync --from \S+ --server host`/, " by choosing This machine in Set-up"],
  [/`spirelink doctor --repair` mends/, "“Repair”, under Sync in Settings, mends"],
  [/`spirelink restore[^`]*`/g, "“Recently deleted”, under Memories,"],
  [/run `spirelink note delete [^`]*`/, "do so under Memories"],
  [/run `spirelink pair CODE --server URL`/, "use “Join with a code” in Set-up"],
  [/run `spirelink spiretalk on`/, "see SpireTalk in Settings"],
  [/`spirelink saves` starts that/, "Saves, in Settings, starts that"],
  [/`spirelink sync` goes on/g, "“Sync now” goes on"],
  [/ `spirelink account` lists their ids\./, ""],
  [/ ?Start it with `spirelink host`.*/, ""],
  [/\b(the|this|spirelink|another|a|The|This|machine's) Worker\b/g, "$1 server"],
];

export function inPageWords(problem: unknown): string {
  if (isOffline(problem)) return `No spirelink server answers at ${problem.url} (${problem.why}).`;
  return REWORDINGS.reduce((text, [from, to]) => text.replace(from, to), messageOf(problem));
}
