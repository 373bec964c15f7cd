// What one request runs with.
import { type AnyD1Database, type DrizzleD1Database, drizzle } from "drizzle-orm/d1";
import { sha256 } from "hono/utils/crypto";
import { type Caps, DEFAULT_CAPS, OperatorModel } from "./api/operator.ts";
import type { Followed } from "./api/talk.ts";

export interface Bindings {
  DB: AnyD1Database;
  RATE?: { limit(options: { key: string }): Promise<{ success: boolean }> };
  AI?: { run(model: string, input: object): Promise<unknown> };
  CAPS?: Partial<Caps>;
  /** Secrets. `MODEL` is an `OperatorModel` in JSON, or `null`. */
  OPERATOR_SECRET?: string;
  MODEL?: string;
  /** These three are for the embedded Worker. They are never in wrangler.toml, so a deployed Worker is closed. */
  HOST_ID?: string;
  OPEN_SIGN_UP?: boolean;
  /** Is told of a fault in place of the log. */
  ON_FAULT?(cause: unknown): void;
}

export interface Caller {
  db: DrizzleD1Database;
  /** Who the request claims to be. */
  tokenHash: string;
  now: number;
  caps: Caps;
  model?: OperatorModel;
  ai?: Bindings["AI"];
  /** The cards that the sender's machine follows. */
  followed?: Followed;
}

export const hashOf = async (text: string): Promise<string> => String(await sha256(text));

export function modelIn({ MODEL = "null" }: Bindings): OperatorModel | undefined {
  try {
    return OperatorModel.nullable().parse(JSON.parse(MODEL)) ?? undefined;
  } catch {
    // The parser's own message would put a part of the key in the log.
    throw new Error("The MODEL secret is not valid. Set it with `spirelink deploy`.");
  }
}

export const callerOf = async (env: Bindings, token: string): Promise<Caller> => ({
  db: drizzle(env.DB),
  tokenHash: await hashOf(token),
  now: Date.now(),
  caps: { ...DEFAULT_CAPS, ...env.CAPS },
  model: modelIn(env),
  ai: env.AI,
});
