import type { JSX } from "preact";
import { Cast, chosenIn } from "../parts/cast.tsx";
import { useStanding } from "../parts/standing.tsx";
import { useAsked } from "../relay.ts";
import type { ViewProps } from "../shell.tsx";
import { Visit } from "./visit.tsx";
import "./talk.css";

export function TalkView(props: ViewProps): JSX.Element {
  const { npc, here } = chosenIn(props);
  const standing = useStanding(props.live);
  const bonds = useAsked("affections", {}, standing.value).value;
  return (
    <div class="talk with-cast">
      <Cast view="talk" chosen={npc} {...{ here, bonds }} />
      <Visit
        key={npc}
        scene={props.live.visits[npc]}
        {...{ npc, standing }}
        isHere={npc === here}
        affection={bonds?.[npc]?.affection ?? 0}
      />
    </div>
  );
}
