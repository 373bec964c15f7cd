import { deviceCalls } from "./settings/devices.ts";
import { modelCalls } from "./settings/model.ts";

export const settingsCalls = { ...modelCalls, ...deviceCalls };
