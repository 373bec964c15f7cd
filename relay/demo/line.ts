// The demo's fight and the room after it, as a link that needs no mod.
import { randomUUID } from "node:crypto";
import { type Action, type Fight, isOver, living } from "../game/index.ts";
import type { LinkListener, Traits } from "../links/link.ts";
import type { RunFacts } from "../links/sighting.ts";
import type { Line } from "../links/switchboard.ts";
import { seenFight } from "../planner/seen.ts";
import { Game } from "./game.ts";

/** It is the demo's only link, so the id, which only ranks links, can be that of the mod that it is most like. */
const TRAITS: Traits = {
  id: "sts2mcp",
  name: "Simulated game",
  control: "direct",
  potions: true,
  choices: false,
  reads: [],
  observes: ["acts", "elites", "hp", "gold"],
};

const DECK = [
  ...Array<string>(4).fill("STRIKE_IRONCLAD"),
  ...Array<string>(4).fill("DEFEND_IRONCLAD"),
  ...["BASH+", "INFLAME", "POMMEL_STRIKE", "SHRUG_IT_OFF", "TWIN_STRIKE", "IRON_WAVE"],
];

/** With this seed, the fight is won with the potions or without. */
const newGame = (): Game =>
  new Game({
    seed: 14,
    character: "IRONCLAD",
    hp: 80,
    deck: DECK,
    monsters: "BYRDONIS_ELITE",
    potions: ["BLOCK_POTION", "FIRE_POTION"],
  });

export interface DemoLine extends Line {
  /** Begins a new run, in place of any other. Resolves if its fight is played to the end. */
  begin(): Promise<Fight>;
}

/** A move takes `beatMs` to show, and the enemies' turn half as long again. */
export function demoLine(beatMs: number): DemoLine {
  let listener: LinkListener | undefined;
  let [showing, timer]: [AbortController?, NodeJS.Timeout?] = [];

  function halt(): void {
    clearTimeout(timer);
    showing?.abort();
  }

  function show(game: Game, id: string, done: () => void): void {
    halt();
    const { turn, character, player, potions, phase } = game.fight;
    const [hp, deck] = [player.hp, DECK.map((name) => name.replace("+", ""))];
    const facts = { character, act: 1, floor: 7, hp, maxHp: player.maxHp, gold: 99, deck, potions: [...potions] };
    if (isOver(game.fight)) {
      goOn(phase === "won", facts);
      done();
      return;
    }
    listener?.sighted({ kind: "fight", id, turn, enemies: living(game.fight).map(({ id }) => id), facts });
    showing = new AbortController();
    function play(move: Action): void {
      game.apply(move);
      if (move.type === "drink") listener?.sighted({ kind: "potion" });
      show(game, id, done);
    }
    listener?.opened({
      fight: seenFight(game.fight, { id }),
      holdMs: Infinity,
      signal: showing.signal,
      answer({ move } = {}) {
        if (move) timer = setTimeout(play, move.type === "endTurn" ? 1.5 * beatMs : beatMs, move);
      },
    });
  }

  function goOn(isWon: boolean, facts: RunFacts): void {
    listener?.fightOver();
    listener?.sighted(isWon ? { kind: "loot" } : { kind: "end", outcome: "death" });
    const room = { kind: "ancient", npc: "DARV" } as const;
    if (isWon) listener?.sighted({ kind: "room", room, entering: true, facts: { ...facts, floor: 8 } });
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
      const [game, id] = [newGame(), randomUUID()];
      listener?.fightOver();
      listener?.sighted({ kind: "run", name: id });
      return new Promise((resolve) => show(game, id, () => resolve(game.fight)));
    },
  };
}
