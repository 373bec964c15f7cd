import type { JSX } from "preact";
import type { Npc } from "../../../../worker/api/talk.ts";
import { CHARACTERS, Emblem, NPCS, npcIn, ownColour } from "../parts/emblem.tsx";
import { useAsked } from "../relay.ts";
import { CardEditor, draftOf, sourceOf } from "./card-editor.tsx";
import { CardSource, Publicity } from "./card-source.tsx";
import { Awaited, OnceSetUp } from "./needs.tsx";

function Roster(): JSX.Element {
  const [asked, following] = [useAsked("listCards", {}), useAsked("followStatus", {})];
  const { characters, publicity, cannotFollow } = asked.value ?? {};
  const sourceFor = (npc: Npc): string =>
    sourceOf(characters?.[npc]?.choice, cannotFollow ? undefined : following.value?.characters[npc]?.inForce);
  return (
    <>
      {characters ? (
        <div class="roster">
          {NPCS.map((npc) => (
            <a key={npc} class="panel" href={`#settings/cards/${npc.toLowerCase()}`} style={ownColour(npc)}>
              <Emblem npc={npc} size={44} />
              <div>
                <h3>{CHARACTERS[npc].name}</h3>
                <p class={draftOf(npc) === undefined ? "small dim" : "small gold"}>
                  {draftOf(npc) === undefined ? sourceFor(npc) : "Unsaved changes"}
                </p>
              </div>
            </a>
          ))}
        </div>
      ) : (
        <Awaited asked={asked} />
      )}
      {(following.value !== undefined || following.error) && <CardSource asked={following} warning={cannotFollow} />}
      {publicity && <Publicity {...publicity} reload={asked.reload} />}
    </>
  );
}

export function Cards({ path }: { path: string }): JSX.Element {
  const npc = npcIn(path);
  return <OnceSetUp what="Cards are">{npc ? <CardEditor key={npc} npc={npc} /> : <Roster />}</OnceSetUp>;
}
