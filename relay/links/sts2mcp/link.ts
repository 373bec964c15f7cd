// One conversation with STS2MCP. The mod pushes nothing, so a single loop reads, waits for the state to settle, offers
// it, and sends what is chosen. A command goes out only straight after a read that shows the state it was chosen in.
import { messageOf } from "../../basics/failure.ts";
import { type Action, type Answer, title } from "../../game/index.ts";
import { UNSEEN } from "../board/board.ts";
import type { Link, LinkListener, Prompt, Survey } from "../link.ts";
import type { Client } from "./client.ts";
import { discarding, discardsOn } from "./discards.ts";
import { FollowedFight } from "./fights.ts";
import type { Names } from "./names.ts";
import { type Order, orderFor, seemsBusy, showsIn } from "./orders.ts";
import { PACES } from "./paces.ts";
import { Poller } from "./poller.ts";
import { CO_OP, errorIn, type Lapse, Reader } from "./reader.ts";
import { noteNoEffect, noteRefusal, type Scene, type Sent } from "./scene.ts";
import { Screens } from "./screens.ts";
import { SightingReader, whereaboutsOf } from "./sightings.ts";
import { Surveyor } from "./surveyor.ts";
import { textsOf } from "./texts.ts";
import { inFight, isAway, isBusy, isPlayersMove, isPopup, Profile, readingActs, type State, Verdict } from "./wire.ts";

/** Screens that only the player can leave. */
const DEAD_ENDS = ["game_over", "menu", "overlay"];

export class Sts2mcp implements Link {
  readonly #client: Client;
  readonly #listener: LinkListener;
  readonly #reader: Reader;
  readonly #names: Names;
  readonly #surveyor: Surveyor;
  readonly #screens: Screens;
  readonly #sightings: SightingReader;
  readonly #poller = new Poller(() => this.#step().catch((error) => this.#failed(error)));
  #lastFailure: string | undefined;

  #scene: Scene | undefined;
  #fight: FollowedFight | undefined;
  #sent: Sent | undefined;
  /** When the relay gave a command that no prompt has yet followed. */
  #owedSince: number | undefined;

  constructor(client: Client, listener: LinkListener, names: Names) {
    this.#client = client;
    this.#names = names;
    this.#surveyor = new Surveyor(names);
    this.#screens = new Screens(this.#surveyor);
    this.#listener = listener;
    this.#reader = new Reader(client, listener);
    this.#sightings = new SightingReader(async () => Profile.parse((await client.get("/api/v1/profile")).body));
  }

  async survey(): Promise<Survey> {
    await this.#poller.hurry();
    return this.#surveyor.survey;
  }

  async close(): Promise<void> {
    const stopped = this.#poller.close();
    this.#client.close();
    this.#scene?.prompt?.abort();
    await stopped;
    await this.#names.flush();
  }

  #failed(error: unknown): number {
    const text = `spirelink could not use what STS2MCP showed, so the move is yours. (${messageOf(error)})`;
    if (text !== this.#lastFailure) this.#listener.problem(text, true);
    this.#lastFailure = text;
    return PACES.fault;
  }

  /** Gives the time until the next read. */
  async #step(): Promise<number> {
    const state = await this.#reader.read();
    if (this.#poller.closed) return 0;
    if (typeof state === "string") return this.#lapse(state);
    this.#listener.heard((readingActs(state) ? PACES.shop : PACES.room) + PACES.late, whereaboutsOf(state));
    const scene = this.#sceneOf(state);
    if (scene.chosen?.withdrawn?.aborted) this.#withdraw();
    if (scene.chosen) await this.#send(scene, scene.chosen);
    else if (!scene.prompt && !(await this.#advance(scene)) && !isBusy(state)) return PACES.changing;
    if (this.#owedSince !== undefined) return PACES.changing;
    return readingActs(state) ? PACES.shop : inFight(state) ? PACES.fight : PACES.room;
  }

  #lapse(lapse: Lapse): number {
    const scene = this.#scene;
    // A command must not wait for a better moment: by then the player may have stopped play.
    if (lapse !== "blip" || scene?.chosen) this.#withdraw();
    if (lapse !== "blip") this.#owedSince = undefined;
    // Time in which the game could not be read says nothing about the state, or about a command in flight.
    if (scene) scene.reads = 0;
    if (lapse === "absent") {
      this.#scene = this.#fight = this.#sent = undefined;
      this.#screens.forget();
      this.#sightings.lostSight();
      return PACES.absent;
    }
    // Such a build may be showing a shop.
    if (lapse === "outdated") return PACES.shop;
    const pause = lapse === "fault" ? PACES.fault : PACES.fight;
    return scene && readingActs(scene.state) && this.#owedSince === undefined ? Math.max(pause, PACES.shop) : pause;
  }

  #sceneOf(state: State): Scene {
    const [last, text] = [this.#scene, JSON.stringify([this.#reader.coOp, state])];
    if (last?.text === text) {
      if (last.reads++ === 0) last.since = performance.now();
      return last;
    }
    this.#withdraw();
    // A popup hides the player, and the fight or screen with them.
    const hidden = !state.player && !isAway(state);
    const sent = this.#sent;
    // A busy flag that rises and falls again is no effect.
    if (sent && !isBusy(state) && text !== sent.from.text) sent.shown ||= showsIn(sent.order, sent.from.state, state);
    this.#names.learn(state);
    this.#surveyor.see(state);
    this.#screens.see(state);
    const moved = last?.state.run && last.state.run.floor !== state.run?.floor;
    if (!hidden && (!inFight(state) || moved)) this.#endFight();
    if (inFight(state)) this.#fight ??= new FollowedFight(this.#listener, this.#names);
    this.#scene = { state, text, since: performance.now(), reads: 1, refused: 0, unseen: 0 };
    return this.#scene;
  }

  #endFight(): void {
    if (this.#fight?.last) this.#listener.fightOver();
    this.#fight = undefined;
  }

  #withdraw(): void {
    const scene = this.#scene;
    if (!scene) return;
    const { prompt, chosen } = scene;
    scene.prompt = scene.chosen = undefined;
    prompt?.abort();
    if (chosen && !chosen.withdrawn?.aborted)
      this.#listener.problem(`${title(chosen.what)} was not sent, because the game had moved on.`);
  }

  /** False while the state may be still on its way to another. */
  async #advance(scene: Scene): Promise<boolean> {
    const { state } = scene;
    const now = performance.now();
    const held = now - scene.since;
    const overdue = now - (this.#owedSince ?? now) > PACES.turn;
    if (isBusy(state) && !overdue) return false;
    const lingers = seemsBusy(this.#fight?.last?.state, state);
    const settle = this.#screens.isTravelling ? PACES.travel : lingers ? PACES.linger : PACES.settle;
    // Waiting for such a room to settle would be polling it.
    const browsing = readingActs(state) && this.#owedSince === undefined;
    if (!browsing && !overdue && (held < settle || scene.reads < PACES.steadyReads)) return false;

    if (!scene.sighted) await this.#sight(scene);
    if (this.#poller.closed || (this.#sent && !this.#land(this.#sent, scene, overdue ? Infinity : held))) return false;
    if (!scene.chosen) this.#present(scene, overdue || (!inFight(state) && held > PACES.effect));
    return true;
  }

  async #sight(scene: Scene): Promise<void> {
    scene.sighted = true;
    const cards = this.#surveyor.run?.deck.map(({ id }) => id);
    const known = {
      character: this.#names.character,
      deck: cards?.length && !cards.includes(UNSEEN) ? cards : undefined,
    };
    for (const sighting of await this.#sightings.see(scene.state, known)) this.#listener.sighted(sighting);
  }

  /** Settles what became of a command, or gives false to wait on. */
  #land(landing: Sent, scene: Scene, held: number): boolean {
    const { order: sent, from, accepted, shown } = landing;
    if (!shown && held < (sent.unseen && accepted ? PACES.linger : PACES.effect)) return false;
    this.#sent = undefined;
    const { move, withdrawn } = sent;
    // A free card that comes back to its place changes neither the hand nor the energy.
    if (shown || (scene.text !== from.text && move?.action.type === "play")) {
      if (move && shown && this.#fight) this.#fight.taken = move.action;
      const next = this.#reader.coOp || isBusy(scene.state) ? undefined : sent.next?.(scene.state);
      scene.chosen = next && { ...next, withdrawn };
    } else noteNoEffect(scene, landing);
    return true;
  }

  #present(scene: Scene, overdue: boolean): void {
    const { state } = scene;
    const { player } = state;
    const screen = isBusy(state) ? undefined : this.#screens.of(state);
    const owed = this.#owedSince !== undefined;
    if (player && this.#fight && isPlayersMove(state) && !isBusy(state)) {
      const fight = this.#fight.observe(state, player);
      this.#listener.opened({ fight, ...this.#prompt(scene, (move: Action) => orderFor(move, fight, player)) });
      return;
    }
    const stuck = owed && (overdue || DEAD_ENDS.includes(state.state_type) || scene.stall !== undefined);
    if (screen) {
      const { decision, labels, objection, orders, leave } = screen;
      const isOfCards = decision.kind === "cards" || decision.kind === "card_reward";
      this.#listener.offered({
        ...{ decision, labels, objection },
        behind: isOfCards && player ? this.#fight?.behind(state, player) : undefined,
        discards: discardsOn(screen, player),
        ...this.#prompt(scene, (pick: Answer) =>
          pick === "leave" ? leave : (orders[pick] ?? discarding(screen, pick)),
        ),
      });
    } else if (stuck || isPopup(state)) {
      // Whoever gave the last command is waiting to hear what came of it, and a popup holds up any that follows.
      this.#listener.offered({
        labels: { screen: isPopup(state) && state.state_type === "menu" ? "popup" : state.state_type, options: [] },
        ...this.#prompt(scene, () => undefined),
      });
    }
  }

  #prompt<Move>(scene: Scene, orderOf: (move: Move) => Order | undefined): Prompt<Move> {
    const standing = new AbortController();
    const forbidden = this.#reader.coOp ? CO_OP : undefined;
    let answered = false;
    scene.prompt = standing;
    this.#owedSince = undefined;
    return {
      run: this.#surveyor.run,
      texts: () => textsOf(scene.state, this.#names),
      holdMs: Infinity,
      signal: standing.signal,
      stall: scene.stall,
      forbidden,
      answer: ({ move, withdrawn, sent } = {}) => {
        if (move === undefined || answered || forbidden || standing.signal.aborted) return;
        answered = true;
        const chosen = orderOf(move);
        scene.chosen = chosen && { ...chosen, withdrawn, sent };
        this.#owedSince = performance.now();
        void this.#poller.hurry();
      },
    };
  }

  async #send(scene: Scene, chosen: Order): Promise<void> {
    scene.chosen = scene.stall = undefined;
    this.#withdraw();
    chosen.sent?.();
    if (!chosen.post) return chosen.note?.();
    const answer = await this.#client.post(chosen.post);
    if (this.#poller.closed) return;
    scene.reads = 0;
    const accepted = answer.status === 200 && Verdict.parse(answer.body).status !== "error";
    if (!accepted && typeof answer.status === "number") noteRefusal(this.#listener, scene, chosen, errorIn(answer));
    else {
      this.#sent = { order: chosen, from: scene, accepted };
      this.#screens.answered();
      chosen.note?.();
    }
  }
}
