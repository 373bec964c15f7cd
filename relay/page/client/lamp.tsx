// How the link stands, in a few words. It is green only while the game is being heard.
import type { JSX } from "preact";
import type { Snapshot } from "../snapshot.ts";
import { timeOf, timeOrDateOf } from "./parts/words.ts";
import type { RelayState } from "./relay.ts";
import { isReading } from "./saves/reading.ts";

type Away = Exclude<RelayState, "answers">;

function reading(live: Snapshot, away: Away | undefined): [tone: string, words: string] {
  if (away) return ["fault", away === "down" ? "Not running" : "Not answering"];
  const { links, savedAt } = live;
  const link = links.find(({ inCommand }) => inCommand) ?? links.find(({ state }) => state === "fault");
  if (link) {
    const { traits, state, heardAt = 0 } = link;
    if (state === "connected") return [state, traits.name];
    return [state, `${traits.name}: ${state === "quiet" ? `quiet since ${timeOf(heardAt)}` : "needs a fix"}`];
  }
  // A save does not say whether the game is still open.
  if (savedAt !== undefined) return ["saved", `Your saves, as of ${timeOrDateOf(savedAt)}`];
  if (isReading(live)) return ["waiting", "Your saves"];
  return ["waiting", links.some(({ heardAt }) => heardAt) ? "No game" : "No game yet"];
}

export function Lamp({ live, away }: { live: Snapshot; away: Away | undefined }): JSX.Element {
  if (live.demo) return <span class="lamp simulated">Demo</span>;
  const [tone, words] = reading(live, away);
  return (
    <a class={`lamp ${tone}`} href="#setup" title={words}>
      {words}
    </a>
  );
}
