import type { JSX } from "preact";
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

function NoGame({ live }: { live: Snapshot }): JSX.Element {
  if (isReading(live))
    return (
      <>
        <section class="panel">
          <h2>Waiting for the game</h2>
          <p class="dim">Start a run in Slay the Spire 2, and it appears here from the game's saves.</p>
        </section>
        <LastRun live={live} />
      </>
    );
  return (
    <section class="panel empty">
      <img src="/page/icon.svg" alt="" width="72" height="72" />
      <h2>Waiting for the game</h2>
      <p class="dim">Let spirelink read the game's saves, or add a mod, and advice for your run appears here.</p>
      <a class="button primary" href="#setup">
        Connect the game, or try the demo
      </a>
    </section>
  );
}

function BetweenFights({ live: { run } }: { live: Snapshot }): JSX.Element {
  return (
    <section class="panel empty">
      <h2>Between fights</h2>
      <p class="dim">{(run && factsText(run)) || "The next fight's plan will appear here."}</p>
      <TalkLink npc={run?.room?.npc} isPrimary />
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
  const { fight, stall, links, saved } = live;
  const isGap = live.screen ? live.screen.isPending : !fight && live.run !== undefined;
  const { screen, progress } = useLingering(live, isGap, LINGER_MS);
  const link = links.find(({ inCommand }) => inCommand);
  const isModless = isReading(live) && !link && live.mode === "advice" && (saved || !live.lastLink);
  const fault = link ? undefined : links.find(({ state }) => state === "fault");
  return (
    <div class="fight">
      <div class="stack">
        <Notice kind="problem">{fault && `${fault.traits.name}: ${fault.text}`}</Notice>
        <Notice kind="warning">{stall}</Notice>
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
            <PlanPanel fight={fight} isStale={live.isStale} />
          </>
        ) : saved ? (
          <SavedView saved={saved} runId={live.run?.runId} />
        ) : live.demo?.outcome ? (
          <DemoEnd live={live} />
        ) : link ? (
          <BetweenFights live={live} />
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
