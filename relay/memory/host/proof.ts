// Any program can take a stopped host's port and repeat its /health. So a host signs a challenge before it is sent anything.
import {
  createHash,
  createHmac,
  createPrivateKey,
  createPublicKey,
  type KeyObject,
  randomUUID,
  sign,
  verify,
} from "node:crypto";
import * as z from "zod";
import { sendTwice } from "../../basics/http.ts";

const Proof = z.object({ key: z.string(), signature: z.string(), knows: z.array(z.string()) });
type Proof = z.infer<typeof Proof>;

/** What comes before the seed in an Ed25519 key's PKCS #8 form. */
const KEY_PREFIX = Buffer.from("302e020100300506032b657004220420", "hex");

const sha256 = (text: string): Buffer => createHash("sha256").update(text).digest();
const macOf = (tokenHash: string, key: string, claim: string): string =>
  createHmac("sha256", tokenHash)
    .update(key + claim)
    .digest("base64url");

/** It names the host's own address, or a program at another could pass the challenge on and the answer back. */
const claimOf = (url: string, challenge: string): string => `${new URL(url).origin} ${challenge}`;

function keysOf(secret: string): { own: KeyObject; key: string } {
  const seed = sha256(`host key ${secret}`);
  const own = createPrivateKey({ key: Buffer.concat([KEY_PREFIX, seed]), format: "der", type: "pkcs8" });
  return { own, key: createPublicKey(own).export({ format: "jwk" }).x as string };
}

/** `url` is where the host listens. `tokenHashes` are those of the device that asks. */
export function prove(secret: string, url: string, challenge: string, tokenHashes: string[]): Proof {
  const [{ own, key }, claim] = [keysOf(secret), claimOf(url, challenge)];
  const signature = sign(null, Buffer.from(claim), own).toString("base64url");
  return { key, signature, knows: tokenHashes.map((hash) => macOf(hash, key, claim)) };
}

/**
 * Gives the host's key, or nothing if it is not the host that is expected. A member that has no key for it yet goes by
 * whether it has the hash of the member's token. With neither, any host will do.
 */
export async function provenKey(
  url: string,
  expected: { key?: string; token?: string },
  signal?: AbortSignal,
): Promise<string | undefined> {
  const challenge = randomUUID();
  const claim = claimOf(url, challenge);
  const hash = !expected.key && expected.token ? sha256(expected.token).toString("hex") : "";
  const asked = `${url}/health?challenge=${challenge}&device=${hash.slice(0, 8)}`;
  const proof = Proof.safeParse((await sendTwice(asked, { signal, timeoutMs: 5000 })).body).data;
  if (!proof || proof.key !== (expected.key ?? proof.key)) return undefined;
  if (hash && !proof.knows.includes(macOf(hash, proof.key, claim))) return undefined;
  try {
    const key = createPublicKey({ key: { kty: "OKP", crv: "Ed25519", x: proof.key }, format: "jwk" });
    return verify(null, Buffer.from(claim), key, Buffer.from(proof.signature, "base64url")) ? proof.key : undefined;
  } catch {
    return undefined;
  }
}

export const keyOf = (secret: string): string => keysOf(secret).key;
