// How a relay shows that it knows the secret, before a caller sends it. The page runs this too.

/** The port is signed, so that a program on another port cannot pass a challenge on to the real relay. */
export async function proofOf(secret: string, port: number, challenge: string): Promise<string> {
  const utf8 = new TextEncoder();
  const key = await crypto.subtle.importKey("raw", utf8.encode(secret), { name: "HMAC", hash: "SHA-256" }, false, [
    "sign",
  ]);
  const signature = await crypto.subtle.sign("HMAC", key, utf8.encode(`relay ${port} ${challenge}`));
  return Array.from(new Uint8Array(signature), (byte) => byte.toString(16).padStart(2, "0")).join("");
}
