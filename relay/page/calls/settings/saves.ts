import { homedir } from "node:os";
import * as z from "zod";
import { call, Nothing } from "../call.ts";

/** No shell has seen it. Windows copies a path with quotes, and guides give the game's with ~ or %APPDATA%. */
const asMeant = (typed: string): string =>
  typed
    .trim()
    .replace(/^(["'])(.*)\1$/, "$2")
    .replace(/^~(?=$|[\\/])/, homedir)
    .replace(/^%APPDATA%/i, (name) => process.env.APPDATA ?? name);

/** With no folder, the usual places. */
const Where = z.object({ folder: z.string().transform(asMeant).optional() });

export const savesCalls = {
  findSaves: call(Where, ({ saves }, { folder }) => saves.find(folder)),
  followSaves: call(Where, ({ saves }, { folder }) => saves.follow(folder)),
  leaveSaves: call(Nothing, ({ saves }) => saves.off()),
};
