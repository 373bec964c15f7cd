// The hints as the page gives them: each names a control.
import { fullMessage } from "../basics/failure.ts";
import { type HintWords, inWords, type Message } from "../basics/message.ts";
import { isOffline } from "../memory/errors.ts";

/** `settings` is how the reader finds them. */
const wordsWith = (settings: string): HintWords => ({
  start_host: () => "",
  repair: () => `“Repair”, under Sync in ${settings}, mends it, and keeps what it replaces.`,
  sync: () => `“Sync now”, under Sync in ${settings}, goes on with that.`,
  join: () => "Use “Join with a code” in Set-up.",
  rejoin: () =>
    "Keep that here by choosing This machine in Set-up. Join again with a code under Devices to take it back there.",
  list_devices: () => "",
  list_bin: () => "“Recently deleted”, under Memories, lists what can be brought back.",
  list_backups: () => `The earlier ones are under Sync in ${settings}.`,
  restore_notes: () => "If that was not meant, “Recently deleted”, under Memories, undoes it, for 30 days.",
  delete_notes: () => "If you meant to delete, do so under Memories.",
  follow_saves: () => `To have the saves read, see Saves in ${settings}.`,
  follow_cards: () => `To fetch a server's cards and follow them, see Cards in ${settings}.`,
  share_profile: () => `To share them with your account and your other machines, see SpireTalk in ${settings}.`,
  choose_model: () => `Choose a model in ${settings}.`,
  model_or_script: () => `Until then, choose a model of your own in ${settings}.`,
  name_model: () => "",
  enter_key: () => `Copy the key from the provider, and paste it under Key in ${settings}.`,
  raise_cap: () => `Wait for midnight, or raise it in ${settings}.`,
});
const [ON_PAGE, IN_GAME] = [wordsWith("Settings"), wordsWith("the Settings of spirelink's page")];

export const inPageWords = (message: Message): string => inWords(message, ON_PAGE);

const errorIn = (words: HintWords, error: unknown): string =>
  isOffline(error) ? `No spirelink server answers at ${error.url} (${error.why}).` : inWords(fullMessage(error), words);

export const errorOnPage = (error: unknown): string => errorIn(ON_PAGE, error);
/** SpireTalk shows it inside the game, where there is no command line. */
export const errorInGame = (error: unknown): string => errorIn(IN_GAME, error);
