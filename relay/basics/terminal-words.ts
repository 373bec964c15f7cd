// The hints as a terminal gives them. An MCP client gets these too, since an assistant can pass a command on.
import { type HintWords, inWords, type Message } from "./message.ts";

const WORDS: HintWords = {
  start_host: () => "Start it with `spirelink host` on its own data folder, or name another with --server.",
  repair: () => "`spirelink doctor --repair` mends it, and keeps what it replaces.",
  sync: () => "`spirelink sync` goes on with that.",
  join: () => "Run `spirelink pair CODE --server URL`.",
  rejoin: ({ url }) =>
    `Keep that here with \`spirelink sync --from ${url} --server host\`. Join again with \`spirelink pair CODE\` to take it back there.`,
  list_devices: () => "`spirelink account` lists their ids.",
  list_bin: () => "`spirelink restore` lists what can be brought back.",
  list_backups: () => "`spirelink backups` lists the earlier ones, which you can import.",
  restore_notes: ({ ids }) => `If that was not meant, \`spirelink restore ${ids.join(" ")}\` undoes it, for 30 days.`,
  delete_notes: ({ ids }) => `If you meant to delete, run \`spirelink note delete ${ids.join(" ")}\`.`,
  follow_saves: () => "`spirelink saves` reads the saves, and follows them from then on.",
  follow_cards: () => "`spirelink characters follow URL` fetches a server's cards, and follows them.",
  share_profile: () => "`spirelink spiretalk on` shares them with your account and your other machines.",
  choose_model: () => "Choose a model with `spirelink model`.",
  model_or_script: () => "Until then, use your own (`spirelink model`) or `talk --scripted`.",
  name_model: ({ provider }) => `The command is \`spirelink model ${provider} NAME\`.`,
  enter_key: () => "Enter the key with `spirelink model --key`, or in SPIRELINK_MODEL_KEY.",
  raise_cap: () => "Wait for midnight, or raise it with `spirelink model --cap`.",
};

export const inTerminalWords = (message: Message): string => inWords(message, WORDS);
