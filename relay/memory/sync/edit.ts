import { existsSync } from "node:fs";
import type { Edit } from "../../../worker/api/sync.ts";
import { Failure, messageOf } from "../../failure.ts";
import { warn } from "../../terminal.ts";
import { isPassing, type Place, reach, syncNow } from "../account.ts";
import { chosenServer } from "../servers.ts";
import { REFUSED } from "./deliver.ts";
import { openOutbox } from "./outbox.ts";

/** An edit is saved before it is sent, so it is made whether or not the Worker can be reached. */
export async function makeEdit(edit: Edit, options: Place): Promise<void> {
  const server = await chosenServer(options);
  const file = await openOutbox(options.dataDir)(server, { edit });
  try {
    await syncNow(await reach(options), options);
  } catch (error) {
    if (!isPassing(error)) throw new Failure(`${messageOf(error)}\nThe change waits in the outbox.`);
    if (existsSync(file)) warn("The change waits in the outbox, and is sent once the Worker can take it.");
  }
  if (existsSync(file + REFUSED)) throw new Failure("The change was not made.");
}
