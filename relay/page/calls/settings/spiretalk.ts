import * as z from "zod";
import { Failure } from "../../../basics/failure.ts";
import { installCards, uninstallCards } from "../../../memory/spiretalk/cards.ts";
import { readProfile } from "../../../memory/spiretalk/profile/file.ts";
import { profileStatus, setConsent } from "../../../memory/spiretalk/profile/status.ts";
import { inPageWords } from "../../words.ts";
import { call, Nothing } from "../call.ts";
import { home, reachHome } from "../home.ts";

export const spireTalkCalls = {
  listProfiles: call(Nothing, async ({ dataDir }) =>
    (await profileStatus({ dataDir })).map((profile) => ({
      ...profile,
      problem: profile.problem && inPageWords(profile.problem),
    })),
  ),
  consentToProfile: call(z.object({ file: z.string(), agrees: z.boolean() }), async (services, { file, agrees }) => {
    const { dataDir, profiles } = services;
    if (!(await profileStatus({ dataDir })).some((profile) => profile.file === file))
      throw new Failure("That profile is no longer there.");
    if (agrees) await home(services).then(() => readProfile(file));
    await setConsent(dataDir, file, agrees);
    await profiles.look();
  }),
  installCards: call(Nothing, async (services) => installCards(await reachHome(services))),
  uninstallCards: call(Nothing, () => uninstallCards()),
};
