// The player types what the game is offering, and it is ranked.
import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import type { Completion } from "../../../memory/saves/saves.ts";
import type { SavedScene } from "../../saved-scene.ts";
import { Combobox } from "../parts/combobox.tsx";
import { useStored } from "../parts/hooks.ts";
import { Notice } from "../parts/notice.tsx";
import { ask, useAsked } from "../relay.ts";
import { Ranking } from "./ranking.tsx";

function Ranked({ picks }: { picks: Completion[] }): JSX.Element {
  const { value, busy, error } = useAsked("rankOffers", { names: picks.map(({ name }) => name), kind: picks[0]?.kind });
  const best = !busy && !error && value?.options.find(({ mark }) => mark === "best");
  return (
    <>
      <div class="screen stack" aria-busy={busy}>
        {value && !error && <Ranking screen={value} />}
      </div>
      <Notice kind="problem">{error}</Notice>
      <p class="small dim" role="status">
        {busy ? "Weighing the options…" : best && `Best of these: ${best.name}. Choose in the game.`}
      </p>
    </>
  );
}

/** What was typed outlasts a change of view, but not of `moment`. */
export function Offers({ moment, room }: { moment: string; room: SavedScene["room"] }): JSX.Element {
  const isAtAncient = room?.type === "ancient" && room.moment === "entered";
  const [stored, store] = useStored("offers", { moment, picks: [] as Completion[] });
  const picksIn = (all: typeof stored): Completion[] => (all.moment === moment ? all.picks : []);
  const change = (how: (picks: Completion[]) => Completion[]): void =>
    store((all) => ({ moment, picks: how(picksIn(all)) }));
  const picks = picksIn(stored);
  const kind = picks[0]?.kind;
  const box = useRef<HTMLElement>(null);

  // So that the player can come from the game and just type.
  useEffect(() => {
    function onKeyDown({ key, target, ctrlKey, altKey, metaKey }: KeyboardEvent): void {
      const isLetter = /^\p{L}$/u.test(key) && !ctrlKey && !altKey && !metaKey;
      if (isLetter && !(target as Element).closest("input, select")) box.current?.querySelector("input")?.focus();
    }
    addEventListener("keydown", onKeyDown);
    return () => removeEventListener("keydown", onKeyDown);
  }, []);

  return (
    <section class="panel offers" aria-label="On offer" ref={box} data-keeps-focus>
      <Combobox<Completion>
        label={(kind ?? (isAtAncient ? "gift" : "card")) === "gift" ? "Gifts on offer" : "Cards on offer"}
        hint={`The save does not show them. For each, type a few letters and press Enter.${isAtAncient ? "" : " A + marks an upgrade."}`}
        suggest={(text) => ask("completeOffer", { text, kind })}
        detailOf={(item) => (item.kind === "gift" ? "relic" : "card")}
        onPick={(item) => change((picks) => [...picks.filter(({ name }) => name !== item.name), item])}
        onUndo={() => change((picks) => picks.slice(0, -1))}
      />
      {picks.length > 0 && (
        <>
          <div class="row picks">
            {picks.map(({ name }) => (
              <button
                key={name}
                type="button"
                aria-label={`Remove ${name}`}
                onClick={() => change((picks) => picks.filter((pick) => pick.name !== name))}
              >
                {name} <span class="dim">×</span>
              </button>
            ))}
            <button type="button" class="dim" onClick={() => change(() => [])}>
              Clear
            </button>
          </div>
          <Ranked picks={picks} />
          {room?.type === "shop" && <p class="small dim">Their prices are not weighed.</p>}
        </>
      )}
    </section>
  );
}
