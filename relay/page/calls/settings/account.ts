import * as z from "zod";
import { LANGUAGES, Settings } from "../../../../worker/api/settings.ts";
import { ExportedKind } from "../../../../worker/api/sync.ts";
import { Failure } from "../../../basics/failure.ts";
import { syncNow } from "../../../memory/account.ts";
import { repair } from "../../../memory/repair/repair.ts";
import { homeOf } from "../../../memory/servers.ts";
import { changeSettings } from "../../../memory/settings.ts";
import { profileGaps } from "../../../memory/spiretalk/profile/status.ts";
import { syncStatus } from "../../../memory/sync-status.ts";
import { Archive, archiveName } from "../../../memory/transfer/archive.ts";
import { listBackups } from "../../../memory/transfer/backups.ts";
import { readyForExport } from "../../../memory/transfer/export.ts";
import { importInto, readArchive } from "../../../memory/transfer/import.ts";
import { catchUp } from "../../../memory/transfer/moving-in.ts";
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
    if (!server) return null;
    const { shutOut, isMoving, ...status } = await syncStatus(dataDir, server);
    const moving = "Some earlier memories have not been moved here yet. Sync now goes on with that.";
    const gaps = [shutOut, isMoving && moving, ...(await profileGaps({ dataDir }))];
    return { ...status, gaps: gaps.flatMap((gap) => (gap ? inPageWords(gap) : [])) };
  }),
  syncNow: call(Nothing, async (services) => {
    await catchUp(await reachHome(services));
    await services.profiles.look();
  }),
  /** The file itself is a download, which the ticket opens. */
  exportAccount: call(Nothing, async (services) => {
    const { gaps } = await readyForExport(await home(services));
    return { name: archiveName(), gaps: gaps.map(inPageWords), ticket: services.access.issueTicket("download") };
  }),
  /** A file may be larger than a request, so the page sends it in parts, with its lists in the order given back. */
  importPart: call(z.unknown(), async (services, part) => {
    const { data: archive, error } = Archive.safeParse(part);
    if (!archive) throw new Failure(`${error.issues[0]?.path.join(".")}: ${error.issues[0]?.message}.`);
    return { ...(await importInto(await reachHome(services), [archive])), order: ExportedKind.options };
  }),
  listBackups: call(Nothing, ({ dataDir }) => listBackups(dataDir)),
  importBackup: call(z.object({ file: z.string() }), async (services, { file }) => {
    if (!(await listBackups(services.dataDir)).some((backup) => backup.file === file))
      throw new Failure("That backup is no longer there.");
    const client = await reachHome(services);
    const merged = await importInto(client, await readArchive(file));
    await syncNow(client);
    return merged;
  }),
  repair: call(Nothing, async ({ dataDir, host }) => {
    const done = await repair(dataDir);
    await host.resume();
    return done.map(inPageWords);
  }),
};
