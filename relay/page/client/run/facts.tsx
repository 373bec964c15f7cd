import type { JSX } from "preact";
import { titleOf } from "../../../../worker/api/title.ts";
import type { RunScene } from "../../run-scene.ts";
import { npcIn } from "../parts/emblem.tsx";
import { nameOf } from "../parts/words.ts";

type Facts = Partial<Pick<RunScene, "character" | "act" | "floor" | "hp" | "maxHp" | "gold">>;

export const factsText = ({ character, act, floor, hp, maxHp, gold }: Facts): string =>
  [
    character && titleOf(character),
    act && `Act ${act}`,
    floor && `Floor ${floor}`,
    maxHp && `${hp}/${maxHp} HP`,
    gold !== undefined && `${gold} gold`,
  ]
    .filter(Boolean)
    // A line may break only between two facts.
    .map((fact) => String(fact).replaceAll(" ", "\u00a0"))
    .join(" · ");

export function TalkLink({ npc, isPrimary }: { npc: string | undefined; isPrimary?: boolean }): JSX.Element | null {
  const speaker = npcIn(npc);
  if (!speaker) return null;
  return (
    <a class={isPrimary ? "button primary" : "small"} href={`#talk/${speaker.toLowerCase()}`}>
      Talk to {nameOf(speaker)}
    </a>
  );
}
