import type { JSX } from "preact";
import { heldWarning, INTERRUPTED, PLACES } from "../../../driver/status-text.ts";
import type { Snapshot } from "../../snapshot.ts";
import { useLingering } from "../parts/hooks.ts";
import { Notice } from "../parts/notice.tsx";
import { timeOf } from "../parts/words.ts";
import { LastRun } from "../record/last-run.tsx";
import { factsText, TalkLink } from "../run/facts.tsx";
import { NoMod, SavedView } from "../run/saved.tsx";
import { RunView } from "../run/view.tsx";
import { isReading } from "../saves/reading.ts";
import { DemoEnd } from "../setup/demo.tsx";
import type { ViewProps } from "../shell.tsx";
import { Controls } from "./controls.tsx";
import { Enemy, Player } from "./fighters.tsx";
import { arrowed, PlanPanel } from "./plan.tsx";

import "./fight.css";

/** The game takes a moment from one screen to the next, and the planner another. The page must not flicker. */
const LINGER_MS = 1500;

/** What the mod that the player uses has to say, if there is one. */
function awaitedMod({ links, linkChoice, lastLink }: Snapshot): string | undefined {
  const id = linkChoice === "auto" ? lastLink : linkChoice;
  const link = links.find(({ traits, state }) => traits.id === id && state === "waiting");
  return link && `${link.traits.name}: ${link.text}`;
}

function NoGame({ live }: { live: Snapshot }): JSX.Element {
  const awaited = awaitedMod(live);
  if (isReading(live))
    return (
      <>
        <section class="panel">
          <h2>Waiting for the game</h2>
          <p class="dim">Start a run in Slay the Spire 2, and it appears here from the game's saves.</p>
          {awaited && <p class="small dim">{awaited}</p>}
        </section>
        <LastRun live={live} />
      </>
    );
  return (
    <section class="panel empty">
      <img src="/page/icon.svg" alt="" width="72" height="72" />
      <h2>Waiting for the game</h2>
      <p class="dim">
        {awaited ?? "Let spirelink read the game's saves, or add a mod, and advice for your run appears here."}
      </p>
      <a class="button primary" href="#setup">
        Connect the game, or try the demo
      </a>
    </section>
  );
}

const ENDS: readonly Snapshot["place"][] = ["won", "lost", "over"];

function aboutPlace({ place, run, links, noAdvice }: Snapshot): string {
  if (place === "between") return (run && factsText(run)) || "The next fight's plan will appear here.";
  if (place === "fight") return noAdvice ?? "The plan appears as soon as a card can be played.";
  if (place !== "unreported")
    return `${place === "menu" ? "Start or continue a" : "Start another"} run, and advice appears here.`;
  const control = links.find(({ inCommand }) => inCommand)?.traits.control;
  const nudge = {
    direct: "",
    key: " If you are in a fight, press F8 twice.",
    push: " If you are in a fight, play a card.",
  };
  return `The mod is connected, but has not said where you are.${control ? nudge[control] : ""}`;
}

/** Where the game is, when there is nothing to advise on. */
function Whereabouts({ live }: { live: Snapshot }): JSX.Element {
  const { place, run, isLocked } = live;
  return (
    <section class="panel empty">
      <h2>{PLACES[place]}</h2>
      <p class="dim">{aboutPlace(live)}</p>
      {place === "between" && <TalkLink npc={run?.room?.npc} isPrimary />}
      {ENDS.includes(place) && !isLocked && (
        <a class="button" href="#record">
          See your record
        </a>
      )}
    </section>
  );
}

function Journal({ entries }: { entries: Snapshot["journal"] }): JSX.Element | null {
  if (entries.length === 0) return null;
  return (
    <section class="panel">
      <h3>Lately</h3>
      <ol class="plain journal small">
        {entries.toReversed().map(({ at, kind, text }) => (
          <li key={at + text} data-kind={kind}>
            <time dateTime={at}>{timeOf(at)}</time>
            <span>{arrowed(text)}</span>
          </li>
        ))}
      </ol>
    </section>
  );
}

export function FightView({ live }: ViewProps): JSX.Element {
  const { stall, links, place, advice, noAdvice } = live;
  const isInRun = place !== "menu" && !ENDS.includes(place);
  const fight = isInRun ? live.fight : undefined;
  const saved = isInRun && place !== "fight" ? live.saved : undefined;
  const isGap = live.screen ? live.screen.isPending : !fight && isInRun && live.run !== undefined;
  const { screen, progress } = useLingering(live, isGap, LINGER_MS);
  const link = links.find(({ inCommand }) => inCommand);
  const isModless = isReading(live) && !link && live.mode === "advice" && (saved || !live.lastLink);
  const fault = link ? undefined : links.find(({ state }) => state === "fault");
  const quiet = link?.state === "quiet" && isInRun && `${link.text} Last heard at ${timeOf(link.heardAt ?? 0)}.`;
  return (
    <div class="fight">
      <div class="stack" data-advice={advice}>
        <Notice kind="problem">{fault && `${fault.traits.name}: ${fault.text}`}</Notice>
        <Notice kind="warning">{live.wasInterrupted && INTERRUPTED}</Notice>
        <Notice kind="warning">{quiet}</Notice>
        <Notice kind="warning">{stall !== noAdvice && stall}</Notice>
        <Notice kind="warning">{arrowed(heldWarning(live) ?? "")}</Notice>
        {/* Behind a screen, the fight is as it was before the card that opened it, so its numbers would mislead. */}
        {screen ? (
          <RunView
            progress={progress}
            screen={screen}
            isOpen={screen.id === live.screen?.id}
            npc={live.run?.room?.npc}
            stall={stall}
          />
        ) : fight ? (
          <>
            <ul class="plain fighters" aria-label={`Turn ${fight.turn}`}>
              <Player player={fight.player} turn={fight.turn} />
              {fight.enemies.map((enemy) => (
                <Enemy key={enemy.name} enemy={enemy} />
              ))}
            </ul>
            <PlanPanel fight={fight} isUnsure={advice === "unsure"} />
          </>
        ) : saved ? (
          <SavedView saved={saved} runId={live.run?.runId} savedAt={live.savedAt} />
        ) : live.demo?.outcome ? (
          <DemoEnd live={live} />
        ) : link ? (
          <Whereabouts live={live} />
        ) : (
          <NoGame live={live} />
        )}
      </div>
      <div class="stack">
        {isModless ? <NoMod /> : <Controls live={live} link={link?.traits} />}
        <Journal entries={live.journal.filter(({ text }) => text !== stall)} />
      </div>
    </div>
  );
}
