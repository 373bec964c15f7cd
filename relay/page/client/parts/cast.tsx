// Choosing a character, and the portrait of the one who is chosen.
import type { ComponentChildren, JSX } from "preact";
import { TIER_FLOORS, TIERS, tierOf } from "../../../../worker/api/bond.ts";
import type { Npc } from "../../../../worker/api/talk.ts";
import type { Result } from "../relay.ts";
import type { ViewProps } from "../shell.tsx";
import { CHARACTERS, Emblem, NPCS, npcIn, ownColour } from "./emblem.tsx";
import "./cast.css";

/** The one in the address, or else whoever is in the room, or else the one from last time. */
export function chosenIn({ live, path }: ViewProps): { npc: Npc; here: Npc | undefined } {
  const here = npcIn(live.run?.room?.npc);
  const npc = npcIn(path.split("/")[0]) ?? here ?? npcIn(sessionStorage.getItem("npc") ?? "") ?? "NEOW";
  sessionStorage.setItem("npc", npc);
  return { npc, here };
}

export function Cast(props: {
  view: string;
  chosen: Npc;
  here: Npc | undefined;
  bonds: Result<"affections"> | undefined;
}): JSX.Element {
  const { view, chosen, here, bonds } = props;
  return (
    <nav class="cast" aria-label="Characters">
      {NPCS.toSorted((a, b) => Number(b === here) - Number(a === here)).map((npc) => {
        const { affection = 0, talks = 0 } = bonds?.[npc] ?? {};
        return (
          <a
            key={npc}
            href={`#${view}/${npc.toLowerCase()}`}
            class={npc === here ? "here" : undefined}
            style={ownColour(npc)}
            title={CHARACTERS[npc].name}
            aria-current={npc === chosen}
          >
            <Emblem npc={npc} size={44} />
            <span>
              <b>{CHARACTERS[npc].name}</b>{" "}
              <small>
                {npc === here
                  ? "in this room"
                  : talks || affection
                    ? `${tierOf(affection)} · ${affection}`
                    : "no talks yet"}
              </small>
            </span>
          </a>
        );
      })}
    </nav>
  );
}

export function Portrait(props: { npc: Npc; affection: number; children?: ComponentChildren }): JSX.Element {
  const { npc, affection } = props;
  const tier = tierOf(affection);
  const next = TIERS[TIERS.indexOf(tier) + 1];
  return (
    <header class="portrait">
      <Emblem npc={npc} size={96} />
      <div>
        <h2>{CHARACTERS[npc].name}</h2>
        <p class="dim small">{CHARACTERS[npc].about}</p>
        <div class="row">{props.children}</div>
      </div>
      <div class={`affection ${tier}`}>
        <p class="level">
          <b>{tier}</b> <span>affection {affection}</span>
        </p>
        <div class="gauge">
          <span style={{ width: `${Math.min(100, Math.abs(affection))}%` }} />
        </div>
        <p class="dim small">{next && `Next: ${next}, at ${TIER_FLOORS[next]}`}</p>
      </div>
    </header>
  );
}
