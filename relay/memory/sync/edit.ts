import { existsSync } from "node:fs";
import type { Edit } from "../../../worker/api/sync.ts";
import { Failure, fullMessage } from "../../basics/failure.ts";
import { removeWithSpare } from "../../basics/files/spares.ts";
import { warn } from "../../basics/terminal.ts";
import { type Place, reach, syncNow } from "../account.ts";
import { isDeclined, isTemporary } from "../errors.ts";
import { chosenServer } from "../servers.ts";
import { openOutbox } from "./outbox.ts";
import { refusalOf } from "./outbox-items.ts";

/** Edits are saved before they are sent, so they are made whether or not the Worker can be reached. */
export async function makeEdits(edits: Edit[], options: Place): Promise<void> {
  const [server, post, files] = [await chosenServer(options), openOutbox(options.dataDir), [] as string[]];
  for (const edit of edits) files.push(await post(server, { edit }));
  try {
    await syncNow(await reach(options));
  } catch (error) {
    // The Worker will never take this change, so it fails now, and must not be sent later.
    if (isDeclined(error, "shut_out", "sign_up_closed", "closing")) {
      for (const file of files) await removeWithSpare(file);
      throw new Failure(error.full, "\nThe change was not made.");
    }
    if (!isTemporary(error)) warn(fullMessage(error));
    if (files.some((file) => existsSync(file)))
      warn("The change waits in the outbox, and is sent once the server can take it.");
  }
  const refused = (await Promise.all(files.map(refusalOf))).find(Boolean);
  if (refused) throw new Failure(`The change was not made. ${refused.reason}`);
}
