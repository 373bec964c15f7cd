// The run in progress with no mod: as the game last saved it.
import type { JSX } from "preact";
import { ROOM_NAMES } from "../../../driver/room-names.ts";
import type { SavedScene } from "../../saved-scene.ts";
import { CHARACTERS, Emblem, npcIn, ownColour } from "../parts/emblem.tsx";
import { when } from "../parts/words.ts";
import { factsText, TalkLink } from "./facts.tsx";
import { Offers } from "./offers.tsx";
import { Ranking } from "./ranking.tsx";
import { Between } from "./view.tsx";

function headingOf(room: SavedScene["room"]): string {
  if (!room) return "A new run";
  if (room.moment === "fight_won") return "The fight is won";
  return room.type === "unknown" ? "An unknown room" : ROOM_NAMES[room.type];
}

export function SavedView(props: {
  saved: SavedScene;
  runId: string | undefined;
  savedAt: number | undefined;
}): JSX.Element {
  const { saved, runId, savedAt } = props;
  const { room, progress, rankings, isPending } = saved;
  const npc = npcIn(room?.npc);
  return (
    <Between progress={progress} options={rankings.flatMap(({ options }) => options)}>
      <section class={npc ? "panel room waiting" : "panel room"} style={npc && ownColour(npc)} aria-label="This room">
        {npc && <Emblem npc={npc} size={56} />}
        <header>
          <h2 aria-live="polite">{npc ? `${CHARACTERS[npc].name} is waiting` : headingOf(room)}</h2>
          <p class="small dim">{factsText(progress)}</p>
          {savedAt !== undefined && <p class="small dim">As the game saved it, {when(savedAt)}</p>}
        </header>
        <TalkLink npc={npc} isPrimary />
      </section>
      {room?.type !== "rest" && <Offers room={room} moment={`${runId} ${progress.floor} ${room?.moment}`} />}
      {rankings.map((screen) => (
        <section key={screen.heading} class="panel screen" aria-label={screen.heading}>
          <h3>{screen.heading}</h3>
          <Ranking screen={screen} />
        </section>
      ))}
      {isPending && <p class="small dim">Weighing the options…</p>}
    </Between>
  );
}

export const NoMod = (): JSX.Element => (
  <section class="panel" aria-label="From your saves">
    <h3>From your saves</h3>
    <p class="small dim">
      The game saves when you enter a room, win a fight or leave an Ancient. What you have done since then is not known
      yet.
    </p>
    <p class="small dim">
      For a plan on each turn of a fight, <a href="#setup">add a mod</a>.
    </p>
  </section>
);
