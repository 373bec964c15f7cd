// The checks keep secrets out of their own words. This is for the rest: paths, addresses and other programs' messages.
import { homedir } from "node:os";
import { basename } from "node:path";

const escaped = (text: string): string =>
  text.replace(/[^\p{L}\p{N}]/gu, (sign) => `\\u{${sign.codePointAt(0)?.toString(16)}}`);

/** A Worker's address often holds its owner's name, and is also the name of its folder. */
const REMOTE_HOST =
  /(?<=(?:https?|socks\w*)(?::\/\/|%3A%2F%2F))(?!(?:127\.0\.0\.1|localhost|openrouter\.ai)\b)[^\s/\\,)]*[^\s/\\,).]/gi;
const SECRET =
  /\b(?:sk[-_]|AIza)[\w*.-]{6,}|[\w-]{40,}|[a-z\d]{24,}|\d{17}|(?<![\w-])(?:[a-z\d]{4}-){2,}[a-z\d]{4}(?![\w-])/gi;

export function redact(text: string, home = homedir()): string {
  const user = basename(home);
  const mine = user
    ? text
        .replace(new RegExp(`${escaped(home)}(?![^\\\\/\\s,.])`, "giu"), "~")
        .replace(new RegExp(`(?<=[\\\\/])${escaped(user)}(?![\\p{L}\\p{N}])`, "giu"), "***")
    : text;
  return mine
    .replace(/(?<=[\\/](?:home|Users)[\\/])(?:[^\\/\n]+(?=[\\/])|\S+)/gi, "***")
    .replace(REMOTE_HOST, "***")
    .replace(SECRET, "***");
}
