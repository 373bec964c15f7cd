// A hosted card as a file for the mod. The mod checks almost nothing and fills nothing in, so every field is written.
import { createHash } from "node:crypto";
import type { Card } from "../../../worker/api/card.ts";
import { type Npc, titleOf } from "../../../worker/api/talk.ts";
import { NUMBERS } from "./variables.ts";

type Variable = Card["variables"][number];

const SEAL = /(?<="spirelinkChecksum": ")[\da-f]*/;
const checksumOf = (text: string): string => createHash("sha256").update(text.replace(SEAL, "")).digest("hex");

/** True only if not one byte has changed since spirelink wrote it. */
export const isUntouched = (text: string): boolean => SEAL.exec(text)?.[0] === checksumOf(text);

const PARTY: Variable[] = Object.entries({ party: "solo", party_talk: "none" }).map(([id, defaultValue]) => ({
  id,
  type: "string",
  defaultValue,
  aiAccess: "read",
  behaviorRules: "",
}));

/** Our cards hold "unknown" for what no link has seen. The mod knows it all, and writes numbers. */
function typed(variable: Variable): Variable {
  const { id, type } = variable;
  if (id === "married") return { ...variable, type: "boolean", defaultValue: false };
  return NUMBERS.includes(id) && type !== "number" ? { ...variable, type: "number", defaultValue: 0 } : variable;
}

/** The mod sends only the variables that a card declares, so any that it lacks come from the built-in card. */
export function cardFile(npc: Npc, card: Card, builtIn: Card): string {
  const [slug, name] = [npc.toLowerCase(), titleOf(npc)];
  const standard = [...builtIn.variables, ...PARTY];
  const added = standard.filter(({ id }) => !card.variables.some((variable) => variable.id === id));
  const whole = {
    ...builtIn,
    ...card,
    id: `sts2-${slug}`,
    entries: card.entries.map((entry, at) => ({
      id: `${slug}-${at}`,
      name: `${name} ${at + 1}`,
      section: "system-presets",
      ...entry,
      // To us, an entry with nothing to wait for is always sent.
      alwaysSend: entry.alwaysSend || entry.conditions.length + entry.keywords.length === 0,
    })),
    variables: [...card.variables, ...added].map((variable) => ({ name: titleOf(variable.id), ...typed(variable) })),
    spiretalk: { ...builtIn.spiretalk, ...card.spiretalk, npc },
    spirelinkChecksum: "",
  };
  const text = `${JSON.stringify(whole, null, 2)}\n`;
  return text.replace(SEAL, checksumOf(text));
}
