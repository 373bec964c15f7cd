// What a player has typed, on any face.
import type * as z from "zod";
import { Npc } from "../../worker/api/talk.ts";
import { Failure } from "./failure.ts";

export function npcNamed(name: string): Npc {
  const npc = Npc.safeParse(
    name
      .trim()
      .toUpperCase()
      .replace(/^THE\s+/, ""),
  ).data;
  if (!npc) throw new Failure(`Unknown character "${name}". Choose one of ${Npc.options.join(", ")}.`);
  return npc;
}

/** Something typed, or an error in its schema's own words. */
export function argument<T>(schema: z.ZodType<T>, text: string): T {
  const result = schema.safeParse(text);
  if (!result.success) throw new Failure(`${result.error.issues[0]?.message}.`);
  return result.data;
}
