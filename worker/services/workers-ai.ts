// Workers AI's binding, made to look like any other endpoint.
import * as z from "zod";
import type { Post } from "../api/model.ts";
import type { Quirk } from "../api/model-request.ts";
import { ANY_SERVER } from "../api/thinking.ts";
import type { Caller } from "../caller.ts";

/** It only names the model's place in a message: nothing is fetched from it. */
export const WORKERS_AI_URL = "https://api.cloudflare.com";
/** Its templates need alternating turns, and its models think unless told not to. It has two of the switches. */
export const WORKERS_AI_QUIRKS: Quirk[] = [
  "system",
  ...ANY_SERVER.filter((each) => each !== "template_off" && each !== "effort_low"),
];

/** The binding throws, with Cloudflare's code in the message. Any other code may be about one of our fields. */
const STATUSES: Record<string, number> = {
  ...{ 3006: 413, 3007: 504, 3023: 403, 3036: 402, 3040: 429, 3041: 403, 3042: 404 },
  ...{ 5007: 404, 5016: 403, 5018: 403, 5028: 410 },
};

/** Older models answer like this, and newer ones as OpenAI's do. */
const Older = z
  .object({ response: z.string(), choices: z.undefined().optional() })
  .transform(({ response }) => ({ choices: [{ message: { content: response } }] }));

export const postTo =
  (ai: Caller["ai"]): Post =>
  async (_url, { body, signal }) => {
    const { model, ...input } = body as { model: string };
    const late = new Promise((_resolve, reject) => signal.addEventListener("abort", () => reject(signal.reason)));
    try {
      const answer = await Promise.race([ai?.run(model, input), late]);
      return { status: 200, body: Older.safeParse(answer).data ?? answer };
    } catch (error) {
      const { message } = error as Error;
      const code = /\b(\d{4}):/.exec(message)?.[1];
      return { status: code ? (STATUSES[code] ?? 400) : 502, body: { error: message } };
    }
  };
