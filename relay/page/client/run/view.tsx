// An open screen, beside the map and the deck if it is one between fights.
import type { ComponentChildren, JSX } from "preact";
import { useEffect } from "preact/hooks";
import type { Answer } from "../../../game/index.ts";
import type { RunScene } from "../../run-scene.ts";
import type { OptionScene, ScreenScene } from "../../screen-scene.ts";
import { Notice } from "../parts/notice.tsx";
import { ask, useTask } from "../relay.ts";
import { Deck } from "./deck.tsx";
import { factsText, TalkLink } from "./facts.tsx";
import { ActMap } from "./map.tsx";
import { type Picker, Ranking } from "./ranking.tsx";
import "./run.css";

interface Props {
  screen: ScreenScene;
  progress: RunScene | undefined;
  /** Otherwise it has just closed, and is on show until the next comes. */
  isOpen: boolean;
  npc: string | undefined;
  stall: string | undefined;
}

function BossChance({ name, percent }: NonNullable<RunScene["boss"]>): JSX.Element {
  return (
    <div class="chance">
      <p>
        About <b>{percent}%</b> to beat {name}
      </p>
      <div class="gauge">
        <span style={{ width: `${percent}%` }} />
      </div>
      <p class="small dim">An estimate, with the cards usually found on the way.</p>
    </div>
  );
}

function footnote({ isPending, isAnswered, takesPicks, options }: ScreenScene): string {
  if (isPending) return "Weighing the options…";
  if (!takesPicks || options.length === 0) return "Choose in the game.";
  return isAnswered ? "The choice is on its way to the game…" : "You can make the choice here.";
}

/** Its children stand beside the map, and above the deck. */
export function Between(props: {
  progress: RunScene | undefined;
  options: OptionScene[];
  pick?: Picker;
  children: ComponentChildren;
}): JSX.Element {
  const { progress, options, pick } = props;
  const hasWay = progress && (progress.map.length > 0 || progress.boss);
  return (
    <div class={hasWay ? "between mapped" : "between"}>
      <div class="stack">{props.children}</div>
      {hasWay && (
        <section class="panel way" aria-label="The way to the boss">
          {progress.boss && <BossChance {...progress.boss} />}
          {progress.map.length > 0 && <ActMap {...{ progress, options, pick }} />}
        </section>
      )}
      {progress && <Deck {...progress} />}
    </div>
  );
}

export function RunView({ screen, progress, isOpen, npc, stall }: Props): JSX.Element {
  const { error, run, clear } = useTask();
  useEffect(() => void (error && clear()), [screen.id]);
  const pick = screen.takesPicks
    ? (answer: Answer) =>
        void (isOpen && !screen.isAnswered && run(() => ask("pick", { pick: answer, screen: screen.id })))
    : undefined;
  return (
    <Between {...{ progress, pick }} options={screen.options}>
      <section class="panel screen" aria-label="Open screen" aria-busy={!isOpen} data-keeps-focus>
        <header>
          <div class="row spread">
            <h2 aria-live="polite">{screen.heading}</h2>
            <TalkLink npc={npc} />
          </div>
          {progress && <p class="small dim">{factsText(progress)}</p>}
        </header>
        <Ranking key={screen.id} screen={screen} pick={pick} stall={stall} />
        <p class="small dim">{footnote(screen)}</p>
        <Notice kind="problem">{error}</Notice>
      </section>
    </Between>
  );
}
