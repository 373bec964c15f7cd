// The page's copy of the secret. It is not a cookie, because a browser sends those to every port of 127.0.0.1.
import { proofOf } from "../../access/proof.ts";

const ITEM = "secret";

/** Rejects when nothing answers. */
async function relayKnows(secret: string): Promise<boolean> {
  const challenge = crypto.randomUUID();
  const { proof } = (await (await fetch(`/health?challenge=${challenge}`)).json()) as { proof?: string };
  return proof === (await proofOf(secret, Number(location.port || 80), challenge));
}

async function redeem(ticket: string): Promise<string | undefined> {
  const response = await fetch(`/page/ticket?ticket=${ticket}`, { method: "POST" });
  return ((await response.json()) as { secret?: string }).secret;
}

/** A link that is wrong or spent leaves the stored secret as it is. */
async function takeFromAddress(): Promise<void> {
  const query = new URLSearchParams(location.search);
  // A link that was copied from a terminal may end in punctuation.
  const [key, ticket] = ["key", "ticket"].map((name) => query.get(name)?.match(/^\w+/)?.[0]);
  const secret = ticket ? await redeem(ticket) : key;
  if (secret && (await relayKnows(secret))) localStorage.setItem(ITEM, secret);
}

// The address is cleared last, so that a reload meanwhile does not lose the secret.
const taken = takeFromAddress()
  .catch(() => {})
  .then(() => location.search && history.replaceState(null, "", `/${location.hash}`));

export const storedSecret = (): string | null => localStorage.getItem(ITEM);

/** None unless the relay proves that it knows it: a tab outlives the relay, and another program may take the port. */
export async function provenSecret(): Promise<string | undefined> {
  await taken;
  const secret = storedSecret();
  return secret && (await relayKnows(secret)) ? secret : undefined;
}

export const forgetSecret = (): void => localStorage.removeItem(ITEM);

/** When another tab has opened a link. */
export const onNewSecret = (listen: () => void): void =>
  addEventListener("storage", ({ key }) => key === ITEM && listen());
