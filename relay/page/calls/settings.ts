import { mcpConfig } from "../../mcp/config.ts";
import { call, Nothing } from "./call.ts";
import { accountCalls } from "./settings/account.ts";
import { cardCalls } from "./settings/cards.ts";
import { deviceCalls } from "./settings/devices.ts";
import { modelCalls } from "./settings/model.ts";
import { savesCalls } from "./settings/saves.ts";
import { spireTalkCalls } from "./settings/spiretalk.ts";

export const settingsCalls = {
  ...{ ...modelCalls, ...accountCalls, ...deviceCalls, ...cardCalls, ...savesCalls, ...spireTalkCalls },
  mcpConfig: call(Nothing, ({ dataDir }) => mcpConfig(dataDir)),
};
