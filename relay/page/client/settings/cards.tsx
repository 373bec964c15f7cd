import type { JSX } from "preact";
import { CHARACTERS, Emblem, NPCS, npcIn, ownColour } from "../parts/emblem.tsx";
import { useAsked } from "../relay.ts";
import { CardEditor, draftOf, sourceOf } from "./card-editor.tsx";
import { Awaited, OnceSetUp } from "./needs.tsx";

function Roster(): JSX.Element {
  const asked = useAsked("listCards", {});
  if (!asked.value) return <Awaited asked={asked} />;
  return (
    <div class="roster">
      {NPCS.map((npc) => (
        <a key={npc} class="panel" href={`#settings/cards/${npc.toLowerCase()}`} style={ownColour(npc)}>
          <Emblem npc={npc} size={44} />
          <div>
            <h3>{CHARACTERS[npc].name}</h3>
            <p class={draftOf(npc) === undefined ? "small dim" : "small gold"}>
              {draftOf(npc) === undefined ? sourceOf(asked.value?.[npc]?.choice) : "Unsaved changes"}
            </p>
          </div>
        </a>
      ))}
    </div>
  );
}

export function Cards({ path }: { path: string }): JSX.Element {
  const npc = npcIn(path);
  return <OnceSetUp what="Cards are">{npc ? <CardEditor key={npc} npc={npc} /> : <Roster />}</OnceSetUp>;
}
