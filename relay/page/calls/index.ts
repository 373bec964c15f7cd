import { fightCalls } from "./fight.ts";
import { memoriesCalls } from "./memories.ts";
import { settingsCalls } from "./settings.ts";
import { setupCalls } from "./setup.ts";
import { talkCalls } from "./talk.ts";

export const CALLS = { ...fightCalls, ...talkCalls, ...memoriesCalls, ...settingsCalls, ...setupCalls };
