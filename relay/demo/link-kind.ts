// The demo's run, as a link that needs no mod.
import { randomUUID } from "node:crypto";
import { type Action, type Answer, type Decision, living, type Run } from "../game/index.ts";
import { roomAt } from "../game/run/index.ts";
import type { Labels, LinkListener, Prompt, Traits } from "../links/link.ts";
import type { LinkKind } from "../links/link-manager.ts";
import type { Room, RunFacts, Sighting } from "../links/sighting.ts";
import { seenFight } from "../planner/seen.ts";
import type { RunGame } from "./run-game.ts";
import { outcomeOf, shortRun } from "./short-run.ts";

/** It is the demo's only link, so the id, which only ranks links, can be that of the mod that it is most like. */
const TRAITS: Traits = {
  id: "sts2mcp",
  name: "Simulated game",
  control: "direct",
  potions: true,
  choices: true,
  reads: [],
  observes: ["acts", "elites", "hp", "gold"],
};

/** How long each takes to show its effect. Autopilot's answer to a screen leaves time to read the ranking. */
const BEATS = { move: 1, endTurn: 1.5, ranking: 3.5 };
const LEAVING: Partial<Record<Decision["kind"], Labels["leave"]>> = {
  ...{ card_reward: "skip", treasure: "skip", potion_swap: "skip" },
  ...{ rewards: "proceed", rest: "proceed", cards: "confirm" },
};

export interface Ending {
  outcome: "won" | "lost";
  run: Run;
}

export interface DemoLink extends LinkKind {
  /** Begins a new run, in place of any other. Resolves if it is played to the end. */
  begin(): Promise<Ending>;
  /** Of the last run begun, once it is over. */
  outcome(): Ending["outcome"] | undefined;
}

function factsOf({ character, act, floor, hp, maxHp, gold, deck, relics, potions }: Run): RunFacts & { hp: number } {
  const ids = (held: readonly { id: string }[]): string[] => held.map(({ id }) => id);
  return { character, act, floor, hp, maxHp, gold, potions, deck: ids(deck), relics: ids(relics) };
}

function roomOf({ run, state }: RunGame): Room | undefined {
  if (roomAt(run)?.type === "ancient") return { kind: "ancient", npc: state.event };
  return state.inShop ? { kind: "shop", npc: "MERCHANT" } : undefined;
}

/** After a win, the next act's Ancient is waiting. */
function lastSighting({ outcome, run }: Ending): Sighting {
  if (outcome === "lost") return { kind: "end", outcome: "death" };
  const facts = factsOf({ ...run, act: run.act + 1, floor: run.floor + 1 });
  return { kind: "room", room: { kind: "ancient", npc: "DARV" }, entering: true, facts };
}

export function demoLink(beatMs: number): DemoLink {
  let listener: LinkListener | undefined;
  let current: RunGame | undefined;
  let [showing, timer]: [AbortController?, NodeJS.Timeout?] = [];

  function halt(): void {
    clearTimeout(timer);
    showing?.abort();
  }

  function show(game: RunGame, name: string, done: (ending: Ending) => void): void {
    halt();
    const { run, fight, selection, decision, fought } = game;
    const [outcome, facts, id] = [outcomeOf(game), factsOf(run), `${name}/${fought.length}`];
    if (outcome) {
      listener?.sighted(lastSighting({ outcome, run }));
      done({ outcome, run });
      return;
    }

    function play(move: Action | Answer): void {
      const fights = fought.length;
      if (typeof move === "object") game.apply(move);
      else game.answer(move);
      if (typeof move === "object" && move.type === "drink") listener?.sighted({ kind: "potion" });
      if (fought.length > fights) listener?.fightOver();
      if (fought.length > fights && !game.outcome) listener?.sighted({ kind: "loot" });
      show(game, name, done);
    }
    showing = new AbortController();
    const prompt: Prompt<Action | Answer> = {
      ...{ run, holdMs: Infinity, signal: showing.signal },
      answer({ move, screen, withdrawn, sent } = {}) {
        if (move === undefined) return;
        const isRanked = screen && decision?.kind !== "rewards" && screen.ranking.length > 1;
        const screenBeats = isRanked ? BEATS.ranking : screen || selection ? BEATS.move : 0;
        const beats = typeof move !== "object" ? screenBeats : move.type === "endTurn" ? BEATS.endTurn : BEATS.move;
        timer = setTimeout(() => {
          sent?.();
          play(move);
        }, beats * beatMs);
        withdrawn?.addEventListener("abort", () => show(game, name, done), { signal: prompt.signal });
      },
    };

    if (decision) {
      const room = roomOf(game);
      if (!selection)
        listener?.sighted(room ? { kind: "room", room, entering: false, facts } : { kind: "facts", facts });
      const behind = selection && { fight: seenFight(selection.fight, { id }), command: selection.command };
      listener?.offered({ ...prompt, decision, behind, labels: { options: [], leave: LEAVING[decision.kind] } });
    } else if (fight) {
      listener?.sighted({ kind: "fight", id, turn: fight.turn, enemies: living(fight).map(({ id }) => id), facts });
      listener?.opened({ ...prompt, fight: seenFight(fight, { id }) });
    }
  }

  return {
    traits: TRAITS,
    open(opened) {
      listener = opened;
      listener.status({ state: "connected", text: "Connected." });
      return {
        survey: async () => ({}),
        async close() {
          halt();
          listener = undefined;
        },
      };
    },
    begin() {
      const [game, name] = [shortRun(), randomUUID()];
      current = game;
      halt();
      listener?.fightOver();
      listener?.sighted({ kind: "run", name });
      return new Promise((resolve) => show(game, name, resolve));
    },
    outcome: () => current && outcomeOf(current),
  };
}
