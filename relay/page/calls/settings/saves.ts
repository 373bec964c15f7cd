import * as z from "zod";
import { call, Nothing } from "../call.ts";

/** With no folder, the usual places. */
const Where = z.object({ folder: z.string().optional() });

export const savesCalls = {
  findSaves: call(Where, ({ saves }, { folder }) => saves.find(folder)),
  followSaves: call(Where, ({ saves }, { folder }) => saves.follow(folder)),
  leaveSaves: call(Nothing, ({ saves }) => saves.off()),
};
