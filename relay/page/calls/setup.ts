import * as z from "zod";
import { isOllama, providerAt } from "../../../worker/api/providers.ts";
import { deployCommand, IS_DOWNLOAD, IS_WITH_GAME, launchOption } from "../../basics/command-line.ts";
import { Failure } from "../../basics/failure.ts";
import { changePreferences, readPreferences } from "../../driver/preferences.ts";
import { LINK_CHOICES } from "../../links/link.ts";
import { knownFolder } from "../../memory/identity.ts";
import { modelStatus } from "../../memory/model/setup.ts";
import { homeOf, OWN_HOST } from "../../memory/servers.ts";
import { isShutOut } from "../../memory/sync-status.ts";
import { call, Nothing } from "./call.ts";

/** The page gets its answer before the relay stops. */
const QUIT_AFTER_MS = 100;

export const checklistCalls = {
  /** Whether the page should open on Set-up. */
  isFirstRun: call(Nothing, async ({ dataDir, saves }) => {
    const { setupDismissed, lastLink } = await readPreferences(dataDir);
    const { consent } = saves.status;
    if (setupDismissed) return false;
    const isSetUp = (lastLink || consent === "given") && (await homeOf(dataDir));
    return !isSetUp || (consent === "unasked" && (await saves.find()).profiles.length > 0);
  }),
  checklist: call(Nothing, async ({ dataDir }) => {
    const [server, { model }] = await Promise.all([homeOf(dataDir), modelStatus(dataDir)]);
    const isReached = server && (await knownFolder(dataDir, server)) && !(await isShutOut(dataDir, server));
    const provider = model && providerAt(model.url);
    return {
      /** A place counts once it has let this machine in, and until it shuts it out. */
      home: isReached && (server === OWN_HOST ? "here" : server),
      unreached: isReached || server === OWN_HOST ? undefined : server,
      isShutOut: Boolean(server && (await isShutOut(dataDir, server))),
      model: provider && !isOllama(provider.url) && !model.hasKey ? undefined : model?.name,
      deployCommand: deployCommand(dataDir),
      launchOption: launchOption(dataDir),
      isWithGame: IS_WITH_GAME,
      isDownload: IS_DOWNLOAD,
      isLinux: process.platform === "linux",
    };
  }),
  chooseLink: call(z.object({ link: z.enum(LINK_CHOICES) }), async ({ dataDir, linkManager, journal }, { link }) => {
    const whyOff = linkManager.whyOff(link);
    if (whyOff) throw new Failure(whyOff);
    await changePreferences(dataDir, { link });
    await linkManager.choose(link).finally(() => journal.changed());
  }),
  dismissSetup: call(Nothing, async ({ dataDir }) => {
    await changePreferences(dataDir, { setupDismissed: true });
  }),
  /** For a second double click, which opens this relay's page. */
  pageTicket: call(Nothing, ({ access }) => access.issueTicket("page")),
  quit: call(Nothing, ({ quit }) => void setTimeout(quit, QUIT_AFTER_MS)),
  startDemo: call(Nothing, async ({ demo, driver }) => {
    driver.stopForDemo();
    return (await demo()).launch();
  }),
};

export const setupCalls = {
  ...checklistCalls,
  /** It goes on if the page is closed, and the snapshot shows how far it is. */
  hostHere: call(Nothing, ({ host }) => void host.start()),
  replayDemo: call(Nothing, ({ staging }) => staging?.replay()),
  leaveDemo: call(Nothing, ({ staging }) => staging?.leave()),
};
