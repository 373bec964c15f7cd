// Without consent it only lists folders.

import { counted } from "../basics/terminal.ts";
import { isGiven, readConsent } from "../memory/saves/consent.ts";
import { CurrentFiles } from "../memory/saves/current-files.ts";
import { foundBy, search, searchAgreed } from "../memory/saves/finding.ts";
import { History } from "../memory/saves/history.ts";
import { type DoctorOptions, off, ok, type Verdict, warning } from "./finding.ts";

const MOST_NAMED = 5;
const NAME_THEM = "`spirelink saves FOLDER` reads those in another folder.";

export async function saves({ dataDir }: DoctorOptions): Promise<Verdict | Verdict[]> {
  const consent = await readConsent(dataDir);
  const searched = isGiven(consent) ? await searchAgreed(consent) : await search(undefined);
  const { profiles, runs } = await foundBy(searched);
  const found = `${counted(profiles.length, "profile")} with ${counted(runs, "finished run")}`;
  if (!isGiven(consent))
    return profiles.length > 0
      ? off(`Found ${found}, and not followed.`, "`spirelink saves` reads and follows them.")
      : off("Not found.", NAME_THEM);
  if (profiles.length === 0) return warning("The saves that were followed are gone.", NAME_THEM);

  const current = new CurrentFiles();
  const [newest] = await current.changes(searched.profiles);
  const problems = [...current.problems, ...(await History.open(dataDir)).problems].map(({ text }) => text);
  const more = problems.length > MOST_NAMED ? [`There are ${problems.length - MOST_NAMED} more.`] : [];
  const followed = ok(`Following ${found}${newest ? `, and a run on floor ${newest.save.run.floor}` : ""}.`);
  if (problems.length === 0) return followed;
  return [
    followed,
    warning(
      [...problems.slice(0, MOST_NAMED), ...more].join("\n"),
      "The other files still count. Each is read again when it changes.",
    ),
  ];
}
