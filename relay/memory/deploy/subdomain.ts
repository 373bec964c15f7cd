// A new Cloudflare account has no workers.dev subdomain until its owner opens Workers, and refuses an upload till then.
import * as z from "zod";
import { Failure } from "../../basics/failure.ts";
import { send } from "../../basics/http.ts";

const API = "https://api.cloudflare.com/client/v4";
/** An upload's error. Asked for the subdomain itself, Cloudflare may also answer 10007, which is "not found". */
export const NO_SUBDOMAIN = 10063;

const Login = z.object({ accounts: z.array(z.object({ id: z.string() })) });
const Token = z.object({ token: z.string() });
const Errors = z.object({ errors: z.array(z.object({ code: z.number() })) });

export const openWorkersFirst = (account = "?to=/:account"): Failure =>
  new Failure(
    [
      "This Cloudflare account has not used Workers yet, so it has no address to give yours. Once only:",
      `  1. Open https://dash.cloudflare.com/${account}/workers/onboarding (Workers & Pages, in Cloudflare's menu).`,
      "  2. If it asks you to choose a workers.dev subdomain, choose any. You need not create anything there.",
      "  3. Run the same deploy command again.",
    ].join("\n"),
  );

/**
 * Takes what `wrangler whoami` and `wrangler auth token` print. No command of wrangler's asks this without changing
 * something. When the answer cannot be had, the deploy goes on: its own steps name what is wrong.
 */
export async function checkSubdomain(whoami: string, authToken: () => Promise<string>): Promise<void> {
  async function lacking(): Promise<string | undefined> {
    const { accounts } = Login.parse(JSON.parse(whoami));
    const account = process.env.CLOUDFLARE_ACCOUNT_ID || (accounts.length === 1 ? accounts[0]?.id : undefined);
    if (!account) return undefined;
    const { token } = Token.parse(JSON.parse(await authToken()));
    const api = process.env.CLOUDFLARE_API_BASE_URL || process.env.CF_API_BASE_URL || API;
    const { body } = await send(`${api}/accounts/${encodeURIComponent(account)}/workers/subdomain`, { token });
    return Errors.parse(body).errors.some(({ code }) => code === NO_SUBDOMAIN || code === 10007) ? account : undefined;
  }
  const account = await lacking().catch(() => undefined);
  if (account) throw openWorkersFirst(account);
}
