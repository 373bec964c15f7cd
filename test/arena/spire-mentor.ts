// A stand-in for the Spire Mentor mod, on a real socket, with the player's keys and the mod's traps.
import { EventEmitter, once } from "node:events";
import { createServer } from "node:net";
import { createInterface } from "node:readline";
import { setTimeout as pause } from "node:timers/promises";
import { inOrder, isLegal } from "../../relay/game/index.ts";
import { playFight } from "./arena.ts";
import { chooserOf, questionOf } from "./screen.ts";
import {
  actionOf,
  boardBody,
  cardBody,
  combatRequest,
  envelope,
  promptKey,
  screenRequest,
} from "./spire-mentor-state.ts";

export { combatRequest };

export class MentorMod {
  /** All that clients have sent. */
  received = [];
  /** Each round trip, in ms. */
  times = [];
  /** F7, Shift+F7, or F6 pressed after every answer. F7 can be switched off by an answer. */
  key = "Shift+F7";
  startTime = 1_798_000_000;
  /** The turns that the mod has ended after three refusals. */
  turnsLost = 0;
  /** Whether the game refuses an answer's move. */
  refuses = () => false;

  #events = new EventEmitter();
  #server = createServer((socket) => this.#accept(socket));
  #clients = [];
  #lastId = 0;
  #refusals = 0;
  #floor = 1;
  #place;

  /** A `slow` game asks while a card is resolving, asks twice, and writes in pieces. `selections` opens their screens. */
  constructor({ slow = false, chinese = false, selections = false } = {}) {
    Object.assign(this, { slow, chinese, selections });
  }

  async listen(port = 0) {
    await once(this.#server.listen(port, "127.0.0.1"), "listening");
    this.port = this.#server.address().port;
    return this;
  }

  async close() {
    this.hangUp();
    if (this.#server.listening) await once(this.#server.close(), "close");
  }

  hangUp() {
    for (const socket of this.#clients) socket.destroy();
  }

  get clients() {
    return this.#clients.length;
  }

  /** Resolves at the next ping that is answered. */
  pinged() {
    return once(this.#events, "ping");
  }

  write(bytes) {
    this.#clients[0].write(bytes);
  }

  /** All in one write. Gives the last one's id. */
  send(...messages) {
    this.write(messages.map((message) => this.#line(message)).join(""));
    return `a${this.#lastId}`;
  }

  /** Sends the messages, and gives the advice for the last. An answer to any other is dropped. */
  async ask(...messages) {
    const bytes = Buffer.from(messages.map((message) => this.#line(message)).join(""));
    const answer = once(this.#events, `a${this.#lastId}`);
    const began = performance.now();
    // The cut falls inside a character, if any has several bytes.
    const cut = this.slow ? bytes.findLastIndex((byte) => byte > 127 || byte === 123) : 0;
    if (this.slow) await pause(2, this.write(bytes.subarray(0, cut)));
    this.write(bytes.subarray(cut));
    const [advice] = await answer;
    this.times.push(performance.now() - began);
    return advice;
  }

  /** A policy for `playFight`. It gives no command where the mod would wait for the player. */
  policy(options) {
    const place = { chinese: this.chinese, floor: ++this.#floor, ...options };
    this.#place = place;
    return async (fight) => {
      place.run ??= { master_deck: envelope(fight, place).run_state.master_deck };
      const request = combatRequest(fight, place);
      if (this.slow) {
        await this.ask({ ...request, hand: request.hand.slice(1), play_pile: { count: 1, cards: [] } });
        await this.ask(request);
      }
      for (;;) {
        const best = this.pressed(await this.ask(request));
        if (!best) return undefined;
        if (!this.refuses(best, fight)) return this.#carryOut(fight, actionOf(fight, best), place);
        if (++this.#refusals < 3) continue;
        this.turnsLost++;
        this.#refusals = 0;
        return { type: "endTurn" };
      }
    };
  }

  /** Plays a whole fight through the client, on a new floor. `watch` sees each true state once it has been answered. */
  async play(setup, watch) {
    const policy = this.policy();
    let last;
    const result = await playFight(setup, async (fight) => {
      last = fight;
      const command = await policy(fight);
      await watch?.(fight, command);
      return command;
    });
    this.send({ type: "combat_ended", victory: result.won, ...envelope(last, this.#place) });
    return result;
  }

  /** The answer's move, if the player's key lets the mod play it. */
  pressed({ best, hand_back }) {
    if (hand_back && this.key === "F7") this.key = undefined;
    return this.key === "F6" || (this.key && !hand_back) ? best : undefined;
  }

  async #carryOut(fight, command, place) {
    this.#refusals = 0;
    const card = fight.hand[command.card];
    const target_index = command.target >= 0 ? inOrder(fight).indexOf(fight.enemies[command.target]) : null;
    const source = { source_model: card?.id ?? command.potion ?? null, source_target_index: target_index };
    const answers = [];
    while (this.selections && isLegal(fight, command)) {
      const question = questionOf(fight, command, answers);
      if (!question) break;
      answers.push(await this.#select(question, source, place, card));
    }
    if (fight.context) fight.context.choose = chooserOf(answers);
    const report = { type: "human_action", decision_type: "combat_action", target_index };
    if (card) this.send({ ...report, action: "ai_play", card: { id: card.id, upgraded: card.upgraded }, potion: null });
    if (command.potion) this.send({ ...report, action: "card_play", card: null, potion: { id: command.potion } });
    return command;
  }

  /** One pick a request. Gives the picks' positions. From the hand, the mod confirms as soon as the game allows. */
  async #select({ fight: state, options, min, max, purpose, inHand }, source, place, playing) {
    const picked = [];
    while (picked.length < (inHand ? Math.max(1, min) : max)) {
      const left = options.filter((card) => !picked.includes(card));
      const cards = left.map((card, index) => ({ ...cardBody(state, card, place), index }));
      const fields = { cards, min_select: min, max_select: max, selected_count: picked.length, ...source };
      const screen = {
        ...fields,
        prompt_key: promptKey(purpose),
        combat: boardBody(state, { ...place, playing }),
      };
      const best = this.pressed(await this.ask(screenRequest("card_select", screen, state, place)));
      if (best?.action === "skip" && picked.length >= min) break;
      if (best?.action !== "choose" || best.label !== cards[best.index]?.name)
        throw new Error(`The mod would ignore this pick: ${JSON.stringify(best)}`);
      picked.push(left[best.index]);
    }
    return picked.map((card) => options.indexOf(card));
  }

  #line(message) {
    const id = ++this.#lastId;
    const ids = message.type === "advice_request" ? { request_id: `a${id}`, state_id: id } : {};
    return `${JSON.stringify({ ...message, ...ids })}\n`;
  }

  /** A second client is accepted, but not read until the first has left. */
  #accept(socket) {
    socket.setNoDelay().on("error", () => {});
    if (this.#clients.push(socket) === 1) this.#serve(socket);
    socket.on("close", () => {
      const wasServed = this.#clients[0] === socket;
      this.#clients = this.#clients.filter((other) => other !== socket);
      if (wasServed && this.#clients[0]) this.#serve(this.#clients[0]);
    });
  }

  #serve(socket) {
    const lines = createInterface({ input: socket }).on("error", () => {});
    lines.on("line", (line) => {
      const message = JSON.parse(line);
      const reply = (body) => socket.write(`${JSON.stringify(body)}\n`);
      this.received.push(message);
      if (message.action === "ping") reply({ type: "pong" });
      if (message.action === "list_snapshots") reply({ type: "snapshots", run_start_time: this.startTime });
      this.#events.emit(message.request_id ?? message.action, message.advice);
    });
  }
}
