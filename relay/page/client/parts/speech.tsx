import type { JSX } from "preact";
import type { Npc } from "../../../../worker/api/talk.ts";
import { CHARACTERS, Emblem } from "./emblem.tsx";

/** The character's bubbles or, with no `npc`, the player's. */
export function Speech({ npc, text }: { npc?: Npc; text: string }): JSX.Element | null {
  if (!text) return null;
  return (
    <div class={npc ? "speech" : "speech mine"}>
      {npc && <Emblem npc={npc} size={32} />}
      <span class="unseen">{npc ? CHARACTERS[npc].name : "You"}:</span>
      <div>
        {text.split("\n").map((bubble, at) => (
          <p key={at} class="bubble" dir="auto">
            {bubble}
          </p>
        ))}
      </div>
    </div>
  );
}
