import { fightCalls } from "./fight.ts";
import { memoriesCalls } from "./memories.ts";
import { offerCalls } from "./offers.ts";
import { recordCalls } from "./record.ts";
import { settingsCalls } from "./settings.ts";
import { setupCalls } from "./setup.ts";
import { talkCalls } from "./talk.ts";

/** Every other call needs the secret. */
export const isOpen = (name: string): boolean => Object.hasOwn(fightCalls, name);

export const CALLS = {
  ...fightCalls,
  ...talkCalls,
  ...memoriesCalls,
  ...recordCalls,
  ...offerCalls,
  ...settingsCalls,
  ...setupCalls,
};
