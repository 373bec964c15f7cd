// Accounts, their devices, and the codes that let a device in.
import * as z from "zod";

/** 32 random bytes in base64url. The device picks it, so signing up twice makes one account. */
export const Token = z.string().regex(/^[\w-]{43}$/, "A token is 32 bytes in base64url");
export const DeviceName = z
  .string()
  .trim()
  .regex(/^\P{Cc}{1,64}$/u, "A device's name is one line of 1 to 64 characters");

export const SignUp = z.object({ token: Token, name: DeviceName.default("unnamed") });
export type SignUp = z.infer<typeof SignUp>;
export const SignedUp = z.object({ created: z.boolean() });

/** Crockford's base 32, which leaves out the letters that are mistaken for digits. */
const CODE_ALPHABET = "0123456789ABCDEFGHJKMNPQRSTVWXYZ";
export const CODES = {
  pairing: { length: 12, lastsMinutes: 10 },
  invitation: { length: 16, lastsMinutes: 7 * 24 * 60 },
  recovery: { length: 24, lastsMinutes: Infinity },
} as const;
export type CodeKind = keyof typeof CODES;

export const newCode = (kind: CodeKind): string =>
  [...crypto.getRandomValues(new Uint8Array(CODES[kind].length))]
    .map((byte) => CODE_ALPHABET[byte % 32])
    .join("")
    .replace(/.{4}(?=.)/g, "$&-");

/** A code as it was typed or pasted. */
export const Code = z
  .string()
  .max(200)
  .transform((text) =>
    text
      .normalize("NFKC")
      .toUpperCase()
      .replace(/[\s\p{Pd}\p{Cf}/]/gu, "")
      .replaceAll("O", "0")
      .replace(/[IL]/g, "1"),
  )
  .refine(
    (code) =>
      Object.values(CODES).some(({ length }) => length === code.length) &&
      [...code].every((sign) => CODE_ALPHABET.includes(sign)),
    "A code is 12, 16 or 24 letters and digits, such as 7K2M-9QXD-4TPB",
  );

export const Joining = SignUp.extend({ code: Code });
export type Joining = z.infer<typeof Joining>;
export const Joined = z.object({ kind: z.enum(["pairing", "invitation", "recovery"]) });
export const CodeRequest = z.object({ kind: z.enum(["pairing", "recovery"]) });
/** The device picks the code, so a repeat makes no second one. `isSeen` says that the player has it, and ends earlier ones. */
export const Recovery = z.object({
  code: Code.refine(({ length }) => length === CODES.recovery.length, "A recovery code has 24 signs"),
  isSeen: z.boolean(),
});
export type Recovery = z.infer<typeof Recovery>;
export const Issued = z.object({ code: z.string() });

export const DeviceId = z.string().regex(/^[0-9a-f]{8}$/);
export const Renaming = z.object({ id: DeviceId, name: DeviceName });

export const Revoked = z.object({ endedRecoveryCode: z.boolean().optional() });
export type Revoked = z.infer<typeof Revoked>;

export const Account = z.object({
  devices: z.array(z.object({ id: DeviceId, name: z.string(), createdAt: z.int(), isThis: z.boolean() })),
  hasRecoveryCode: z.boolean(),
  /** Today's calls to the operator's model, if there is one. */
  model: z.object({ calls: z.int(), cap: z.int() }).optional(),
});
export type Account = z.infer<typeof Account>;

export const Deleting = z.object({ confirm: z.literal("delete") });
/** Long work is done a page to a request. Ask again while there is more. */
export const Progress = z.object({ more: z.boolean() });
export type Progress = z.infer<typeof Progress>;
