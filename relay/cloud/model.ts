import type { Model } from "../../worker/api/model.ts";
import { Failure } from "../failure.ts";

/** The player's model, or undefined for scripted lines. No value is quoted back: a key may be in the wrong variable. */
export function modelFrom(env: NodeJS.ProcessEnv): Model | undefined {
  const [address, name, key] = ["_URL", "", "_KEY"].map((end) => env[`SPIRELINK_MODEL${end}`]?.trim() || undefined);
  if (!address && !name && !key) return undefined;
  if (!address || !name)
    throw new Failure(
      `SPIRELINK_MODEL${address ? "" : "_URL"} is not set. A model needs both SPIRELINK_MODEL_URL and SPIRELINK_MODEL.`,
    );
  const url = URL.canParse(address) ? new URL(address) : undefined;
  if (!url || !/^https?:$/.test(url.protocol) || url.href !== url.origin + url.pathname)
    throw new Failure("SPIRELINK_MODEL_URL must be a plain http(s) address, such as https://openrouter.ai/api/v1.");
  if (key && /[^!-~]/.test(key))
    throw new Failure("SPIRELINK_MODEL_KEY holds a space or a character that no key has. Paste it again.");
  return { url: url.href.replace(/\/*(?:chat\/completions\/*)?$/, ""), name, key };
}
