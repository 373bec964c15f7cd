import type { JSX } from "preact";
import { titleOf } from "../../../../worker/api/title.ts";
import type { Snapshot } from "../../snapshot.ts";
import { npcIn } from "../parts/emblem.tsx";
import { Notice } from "../parts/notice.tsx";
import { nameOf, timeOf } from "../parts/words.ts";
import type { ViewProps } from "../shell.tsx";
import { Controls } from "./controls.tsx";
import { Enemy, Player } from "./fighters.tsx";
import { arrowed, PlanPanel } from "./plan.tsx";
import { Screen } from "./screen.tsx";

import "./fight.css";

function BetweenFights({ live: { run, links } }: { live: Snapshot }): JSX.Element {
  const speaker = npcIn(run?.room?.npc);
  if (!links.some(({ inCommand }) => inCommand)) {
    return (
      <section class="panel empty">
        <img src="/page/icon.svg" alt="" width="72" height="72" />
        <h2>Waiting for the game</h2>
        <p class="dim">Start Slay the Spire 2 with a mod, and each turn's plan appears here.</p>
        <a class="button primary" href="#setup">
          Connect the game, or try the demo
        </a>
      </section>
    );
  }
  const facts = [
    run?.character && titleOf(run.character),
    run?.act && `Act ${run.act}`,
    run?.floor && `Floor ${run.floor}`,
    run?.maxHp && `${run.hp}/${run.maxHp} HP`,
    run?.gold !== undefined && `${run.gold} gold`,
  ];
  return (
    <section class="panel empty">
      <h2>Between fights</h2>
      <p class="dim">{facts.filter(Boolean).join(" · ") || "The next fight's plan will appear here."}</p>
      {speaker && (
        <a class="button primary" href={`#talk/${speaker.toLowerCase()}`}>
          Talk to {nameOf(speaker)}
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
  const { fight, screen, stall, links } = live;
  // The fight is as it was before the card that opened the screen, so its numbers would mislead.
  const isChoosing = screen?.suggested !== undefined;
  const link = links.find(({ inCommand }) => inCommand);
  const fault = link ? undefined : links.find(({ state }) => state === "fault");
  return (
    <div class="fight">
      <div class="stack">
        <Notice kind="problem">{fault && `${fault.traits.name}: ${fault.text}`}</Notice>
        <Notice kind="warning">{stall}</Notice>
        {screen && <Screen screen={screen} />}
        {fight && !isChoosing && (
          <>
            <ul class="plain fighters" aria-label={`Turn ${fight.turn}`}>
              <Player player={fight.player} turn={fight.turn} />
              {fight.enemies.map((enemy) => (
                <Enemy key={enemy.name} enemy={enemy} />
              ))}
            </ul>
            {!screen && <PlanPanel fight={fight} isStale={live.isStale} />}
          </>
        )}
        {!fight && !isChoosing && <BetweenFights live={live} />}
      </div>
      <div class="stack">
        <Controls live={live} link={link?.traits} />
        <Journal entries={live.journal.filter(({ text }) => text !== stall)} />
      </div>
    </div>
  );
}
