import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import type { LinkId } from "../../../links/link.ts";
import { FORKS } from "../../../links/sts2mcp/builds.ts";
import type { Snapshot } from "../../snapshot.ts";
import { Action } from "../parts/controls.tsx";
import { Notice } from "../parts/notice.tsx";
import { ask, useTask } from "../relay.ts";
import { Fold } from "./fold.tsx";

const Away = ({ to, children }: { to: string; children: string }): JSX.Element => (
  <a href={to} target="_blank" rel="noreferrer">
    {children}
  </a>
);

export const MODS: Record<LinkId, { name: string; about: string; steps: JSX.Element }> = {
  "spire-mentor": {
    name: "Spire Mentor",
    about: "The easiest to install. The plan is drawn over your cards, and a key in the game plays it.",
    steps: (
      <>
        <li>
          Subscribe to{" "}
          <Away to="https://steamcommunity.com/sharedfiles/filedetails/?id=3821016481">
            Spire Mentor on the Steam Workshop
          </Away>
          .
        </li>
        <li>
          In the game, open Options, Mod Configuration, SpireMentor. Untick <b>Auto-launch Python advisor</b>, turn off
          the panels' own window, and restart the game.
        </li>
        <li>
          Leave the mod's badge on <b>Hints</b>. On macOS, press <kbd>F8</kbd> to turn it on.
        </li>
        <li>Choose it below. spirelink then takes the place of the mod's own adviser.</li>
      </>
    ),
  },
  sts2mcp: {
    name: "STS2MCP",
    about: "Plays with no key press. It lets any program on this computer control the game, so disable it when unused.",
    steps: (
      <>
        <li>
          Get a build of <Away to="https://github.com/Gennadiyev/STS2MCP">STS2MCP</Away> that is made for your game:{" "}
          {FORKS.map(({ owner, game }) => (
            <span key={owner}>
              <Away to={`https://github.com/${owner}/STS2MCP`}>{`${owner}'s fork`}</Away> for {game},{" "}
            </span>
          ))}
          or the 0.4.0 release for v0.103.
        </li>
        <li>
          Copy <code>STS2_MCP.dll</code> and <code>STS2_MCP.json</code> into the game's <code>mods</code> folder.
        </li>
        <li>Start the game, and allow mods when it asks. spirelink finds it by itself.</li>
      </>
    ),
  },
  "communication-mod": {
    name: "Communication Mod",
    about:
      "Dates from March 2026, and probably no longer loads. It plays cards after your first move, and uses no potions.",
    steps: (
      <>
        <li>
          Get the <Away to="https://github.com/Manuelbbl/Communication_Mod_STS2">Communication Mod</Away>, and put it in
          the game's <code>mods</code> folder.
        </li>
        <li>Start the game, allow mods when it asks, and begin a run. It finds spirelink by itself, on port 5000.</li>
      </>
    ),
  },
};

const WORDS = { off: "Not in use", waiting: "Waiting", connected: "Connected", quiet: "Quiet", fault: "Needs a fix" };
const TONES = { off: "hint", waiting: "hint", connected: "good", quiet: "warning", fault: "problem" } as const;

function Mod({ id, live, startsOpen }: { id: LinkId; live: Snapshot; startsOpen: boolean }): JSX.Element {
  const task = useTask();
  const { name, about, steps } = MODS[id];
  const { state = "off", text } = live.links.find(({ traits }) => traits.id === id) ?? {};
  const [isMentor, isChosen] = [id === "spire-mentor", live.linkChoice === id];
  // The others are found by themselves unless one mod has been chosen. Once shown, the button stays, with the focus.
  const hasButton = useRef(isMentor);
  hasButton.current ||= live.linkChoice !== "auto";
  const summary = (
    <>
      <b>{name}</b>
      {isMentor && <span class="chip gold">Recommended</span>}
      <span class={`lamp ${state}`}>{WORDS[state]}</span>
    </>
  );
  return (
    <Fold class="option" group="mod" summary={summary} startsOpen={startsOpen}>
      <p class="dim">{about}</p>
      <ol>{steps}</ol>
      {hasButton.current && (
        <div>
          <Action
            task={task}
            class={isChosen ? undefined : "primary"}
            work={() => ask("chooseLink", { link: isChosen ? "auto" : id })}
          >
            {isChosen ? "Look for another mod" : `Use ${name}`}
          </Action>
        </div>
      )}
      <Notice kind={TONES[state]}>{text}</Notice>
      <Notice kind="problem">{task.error}</Notice>
    </Fold>
  );
}

export function Mods({ live }: { live: Snapshot }): JSX.Element {
  const first =
    live.links.find(({ inCommand }) => inCommand)?.traits.id ??
    (live.linkChoice === "auto" ? "spire-mentor" : live.linkChoice);
  return (
    <>
      <Notice kind="warning">
        <b>Modded play has its own saves.</b> With a mod on, your usual progress will seem to be gone. It is safe, and
        comes back when you play without mods.
      </Notice>
      <div>
        {(Object.keys(MODS) as LinkId[]).map((id) => (
          <Mod key={id} id={id} live={live} startsOpen={id === first} />
        ))}
      </div>
    </>
  );
}
