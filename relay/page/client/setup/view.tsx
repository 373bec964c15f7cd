import type { ComponentChildren, JSX } from "preact";
import { useEffect } from "preact/hooks";
import type { Snapshot } from "../../snapshot.ts";
import { Action } from "../parts/controls.tsx";
import { useReturn } from "../parts/hooks.ts";
import { Icon } from "../parts/icon.tsx";
import { ModelForm } from "../parts/model-form.tsx";
import { Notice } from "../parts/notice.tsx";
import { counted } from "../parts/words.ts";
import { ask, useAsked, useTask } from "../relay.ts";
import { SavesStep } from "../saves/view.tsx";
import type { ViewProps } from "../shell.tsx";
import { DemoOffer } from "./demo.tsx";
import { Fold } from "./fold.tsx";
import { LaunchOption, Quit } from "./launch.tsx";
import { MODS, Mods } from "./mods.tsx";
import { Places } from "./places.tsx";
import "./setup.css";

function Step(props: {
  number: number;
  name: string;
  /** How it stands: `done` once it is, and `due` until then. */
  done: string | false | undefined;
  due: string;
  startsOpen: boolean;
  children: ComponentChildren;
}): JSX.Element {
  const { done } = props;
  const summary = (
    <>
      <span class="mark" role="img" aria-label={done ? "Done:" : "To do:"}>
        {done ? <Icon name="check" /> : props.number}
      </span>
      <div>
        <h3>{props.name}</h3>
        <p class="small" aria-live="polite">
          {done || props.due}
        </p>
      </div>
    </>
  );
  return (
    <Fold class={done ? "task done" : "task"} summary={summary} startsOpen={props.startsOpen}>
      {props.children}
    </Fold>
  );
}

/** A mod that has answered before is installed, though the game may be closed now. */
function linkDone({ links, lastLink }: Snapshot): string | undefined {
  const link = links.find(({ inCommand }) => inCommand);
  if (link?.state === "quiet") return `${link.traits.name} is set up, and has gone quiet`;
  if (link) return `Connected through ${link.traits.name}`;
  const isKnown = links.some(({ traits, state }) => traits.id === lastLink && state === "waiting");
  return lastLink && isKnown ? `${MODS[lastLink].name} is set up, and waiting for the game` : undefined;
}

export function SetupView({ live }: ViewProps): JSX.Element {
  const { host, serverChanges, saves } = live;
  const { value: list, error, reload } = useAsked("checklist", {}, `${host.state} ${serverChanges} ${saves.added > 0}`);
  useReturn(reload);
  // A server that has shut this machine out says so only when it is asked.
  const contact = useAsked("standing", {}, serverChanges).value;
  useEffect(() => void (contact && reload()), [contact]);
  const leaving = useTask();
  if (!list) return <Notice kind="problem">{error}</Notice>;

  const isReading = saves.consent === "given";
  // An import would choose this machine for the memories by itself.
  const importsNothing = saves.consent === "refused" || saves.found?.runs === 0;
  const game = linkDone(live);
  const isSettling = list.home === "here" && (host.state === "starting" || ("problem" in host && !!host.problem));
  const home = !isSettling && list.home && (list.home === "here" ? "Kept on this machine" : `Kept at ${list.home}`);
  const isDone = Boolean((isReading || game) && home);
  async function leave(): Promise<void> {
    await ask("dismissSetup", {});
    location.hash = "fight";
  }

  return (
    <div class="setup">
      <header class="title">
        <h2>{isDone ? "You are ready to climb" : "Welcome to spirelink"}</h2>
        <p class="dim">spirelink gives the Spire's characters a memory of your runs, and advises you as you climb.</p>
      </header>
      <div class="stack tasks">
        <Step
          number={1}
          name="Read the game's saves"
          done={
            isReading &&
            `Following your saves${saves.found ? `, with ${counted(saves.found.runs, "finished run")}` : ""}`
          }
          due={
            saves.consent === "refused"
              ? "Switched off"
              : "Characters who know your runs, and advice between fights. No mod needed"
          }
          startsOpen={saves.consent !== "refused"}
        >
          <SavesStep live={live} />
        </Step>
        <Step
          key={String(list.isShutOut)}
          number={2}
          name="Where memories live"
          done={home}
          due={
            host.state === "starting"
              ? "Getting this machine ready…"
              : list.unreached
                ? `${list.unreached} ${list.isShutOut ? "no longer lets this machine in" : "has not been reached yet"}`
                : "Choose a place, so that characters can talk"
          }
          startsOpen={!home && Boolean(game || importsNothing || list.unreached || host.state !== "off")}
        >
          <Places list={list} host={host} changed={reload} />
        </Step>
        <Step
          number={3}
          name="Add a mod, if you like"
          done={game}
          due="Optional. With one, spirelink plans each turn of a fight, and can play it"
          startsOpen={!game && saves.consent === "refused"}
        >
          <Mods live={live} />
        </Step>
        <Step
          number={4}
          name="Add a model, if you like"
          done={list.model && `Characters speak through ${list.model}`}
          due="Optional. Without one, you pick from scripted lines"
          startsOpen={false}
        >
          <p>With a model, you can say anything to a character. Fights never use it.</p>
          <ModelForm onSaved={reload} />
        </Step>
        <Step
          number={5}
          name="Start with the game, if you like"
          done={list.isWithGame && "Steam starts and stops spirelink with the game"}
          due="Optional. Steam can start and stop spirelink for you"
          startsOpen={false}
        >
          <LaunchOption list={list} />
        </Step>
      </div>
      <DemoOffer live={live} />
      <div class="stack leave">
        <Action task={leaving} work={leave} class={isDone ? "primary" : undefined}>
          {isDone ? "Go to the fight" : "Skip for now"}
        </Action>
        <span class="small dim">You can come back to Set-up at any time.</span>
        <Notice kind="problem">{leaving.error}</Notice>
        <Quit />
      </div>
    </div>
  );
}
