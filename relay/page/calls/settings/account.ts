import { text } from "node:stream/consumers";
import * as z from "zod";
import { LANGUAGES, Settings } from "../../../../worker/api/settings.ts";
import { Kind } from "../../../../worker/api/sync.ts";
import { Failure } from "../../../failure.ts";
import { reach } from "../../../memory/account.ts";
import { changeSettings } from "../../../memory/settings.ts";
import { Archive, archiveName, importInto, readyForExport, textOf } from "../../../memory/transfer/archive.ts";
import { catchUp } from "../../../memory/transfer/moving-in.ts";
import { homeOf, syncStatus } from "../../../memory/whereabouts.ts";
import { inPageWords } from "../../words.ts";
import { call, Nothing } from "../call.ts";
import { home, reachHome } from "../home.ts";

export const accountCalls = {
  accountSettings: call(Settings.partial(), async (services, changes) => ({
    ...(await changeSettings(changes, await home(services))),
    languages: LANGUAGES,
  })),
  syncStatus: call(Nothing, async ({ dataDir }) => {
    const server = await homeOf(dataDir);
    return server ? syncStatus(dataDir, server) : null;
  }),
  syncNow: call(Nothing, async (services) => {
    const place = await home(services);
    await catchUp(await reach(place), place);
    await services.profiles.look();
  }),
  exportAccount: call(Nothing, async (services) => {
    const place = await home(services);
    const client = await reach(place);
    const gaps = (await readyForExport(client, place)).map(inPageWords);
    return { name: archiveName(), gaps, text: await text(textOf(client, () => {})) };
  }),
  /** A file may be larger than a request, so the page sends it in parts, with its lists in the order given back. */
  importPart: call(z.unknown(), async (services, part) => {
    const { data: archive, error } = Archive.safeParse(part);
    if (!archive) throw new Failure(`${error.issues[0]?.path.join(".")}: ${error.issues[0]?.message}.`);
    return { isNew: await importInto(await reachHome(services), archive, () => {}), order: Kind.options };
  }),
};
