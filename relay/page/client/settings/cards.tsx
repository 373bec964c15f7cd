import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { CHARACTERS, Emblem, NPCS, npcIn, ownColour } from "../parts/emblem.tsx";
import { useAsked } from "../relay.ts";
import { CardEditor, draftOf, sourceOf } from "./card-editor.tsx";
import { focusHeading } from "./controls.tsx";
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
            <p class={draftOf(npc) === undefined ? "small dim" : "small unsaved"}>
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
  const before = useRef(npc);
  useEffect(() => {
    // The link that was followed has gone.
    if (before.current !== npc) focusHeading();
    before.current = npc;
  }, [npc]);
  return <OnceSetUp what="Cards are">{npc ? <CardEditor key={npc} npc={npc} /> : <Roster />}</OnceSetUp>;
}
