// A stand-in for STS2MCP on a real socket. Its time passes in reads, so a slow game is as repeatable as an instant one.
import { once } from "node:events";
import { createServer } from "node:http";
import { text } from "node:stream/consumers";
import { isLegal } from "../../relay/game/index.ts";
import { PACES } from "../../relay/links/sts2mcp/paces.ts";
import { decisions } from "./arena.ts";
import { chooserOf, questionOf } from "./screen.ts";
import { moveIn, OK, refusal } from "./sts2mcp-moves.ts";
import { StandInRun } from "./sts2mcp-run.ts";
import { cardBody, playerBody, stateBody } from "./sts2mcp-state.ts";

export { refusal } from "./sts2mcp-moves.ts";
export { cardsBody, playerBody, stateBody } from "./sts2mcp-state.ts";

const USUAL_PACES = { ...PACES };
const QUEUED_READS = 4;

/** Makes the link in this process wait for reads, and not for time. The waits that only a fault ends stay long. */
export function hurry(changes = {}) {
  const quick = { absent: 5, changing: 0, fight: 2, room: 2, fault: 5, settle: 0, linger: 0, travel: 0, failing: 0 };
  Object.assign(PACES, USUAL_PACES, quick, { effect: 30_000, request: 30_000 }, changes);
}

/** One fight of the arena's, behind the mod's actions. */
class StandInFight {
  #decisions;
  #options;
  /** States still to be shown, one a read, before the present one. */
  #stages = [];
  /** The selection screen that a move has opened. The move is made once it is answered. */
  #asking;
  #finish;
  result = new Promise((resolve) => {
    this.#finish = resolve;
  });

  constructor(setup, options) {
    this.#decisions = decisions(setup);
    this.#options = options;
    this.fight = this.#decisions.next().value.fight;
  }

  read() {
    return this.#stages.shift() ?? this.#present();
  }

  #present() {
    const { fight } = this;
    const body = stateBody(this.#asking?.fight ?? fight, this.#options);
    if (this.#asking) return this.#screen(body);
    if (!this.outcome) return body;
    const player = playerBody(fight, this.#options);
    return this.outcome.won
      ? { state_type: "rewards", rewards: { items: [], can_proceed: true }, run: body.run, player }
      : { state_type: "game_over", game_over: {}, run: body.run, player: { ...player, hp: 0 } };
  }

  #screen({ battle, run, player }) {
    const { fight, options, picked, min, inHand } = this.#asking;
    const bodies = (cards) => cards.map((card, index) => cardBody(fight, card, index, this.#options));
    const screen = { prompt: null, can_confirm: picked.length >= min };
    if (!inHand) {
      const card_select = { ...screen, screen_type: "simple_select", cards: bodies(options) };
      return { state_type: "card_select", card_select, run, player };
    }
    const cards = bodies(options.filter((card) => !picked.includes(card)));
    const hand_select = { ...screen, mode: "simple_select", cards, selected_cards: bodies(picked) };
    return { state_type: "hand_select", hand_select, battle, run, player };
  }

  act(post) {
    if (this.outcome) return refusal("Not in combat");
    // The real mod would queue it behind the last, by which time its index means another card.
    if (this.#stages.length > 0) return { misstep: "sent while the game was busy" };
    if (this.#asking) return this.#answer(post);
    const move = moveIn(this.fight, post);
    return move.error ? move : this.#begin(move);
  }

  /** Opens the move's next selection, or makes the move once all are answered. */
  #begin(move, answers = []) {
    const { fight } = this;
    const question = this.#options.selections && isLegal(fight, move) && questionOf(fight, move, answers);
    this.#asking = question ? { ...question, move, answers, picked: [] } : undefined;
    if (question) return OK;
    fight.context.choose = chooserOf(answers);
    this.apply(move);
    // The move left the queue when it opened a screen.
    if (answers.length > 0) this.#stages.splice(0, QUEUED_READS);
    return OK;
  }

  #answer({ action, index, card_index }) {
    const { move, answers, options, picked, min, max, inHand } = this.#asking;
    if (action === (inHand ? "combat_select_card" : "select_card")) {
      const card = inHand ? options.filter((card) => !picked.includes(card))[card_index] : options[index];
      if (!card) return refusal("Card index out of range");
      if (picked.includes(card) || picked.length === max) return { misstep: "took a pick back" };
      picked.push(card);
      return OK;
    }
    if (action !== (inHand ? "combat_confirm_selection" : "confirm_selection"))
      return { misstep: "sent with a screen open" };
    if (picked.length < min) return refusal("Confirm button is not enabled");
    return this.#begin(move, [...answers, picked.map((card) => options.indexOf(card))]);
  }

  /** Makes a move, as the player's own hand can too. */
  apply(move) {
    const before = stateBody(this.fight, this.#options);
    const { done, value } = this.#decisions.next(move);
    if (done) this.outcome = value;
    if (this.#options.slow) {
      const { battle, player } = before;
      const hand = player.hand.filter(({ index }) => index !== move.card).map((card, index) => ({ ...card, index }));
      const midway =
        move.type === "endTurn"
          ? { ...before, battle: { ...battle, turn: "enemy", is_play_phase: false }, player: { ...player, hand: [] } }
          : { ...before, player: { ...player, hand } };
      // Queued for longer than a state takes to settle, then half done.
      this.#stages = [...Array(QUEUED_READS).fill(before), ...Array(move.type === "endTurn" ? 4 : 2).fill(midway)];
    }
    if (done) this.#finish(value);
  }
}

/**
 * `state` is what a read gives unless a fight or a run is on. `onRead` and `onPost` may give another body, an array of a status
 * and a body, or a promise of either. `missteps` are the commands that a careful client would not have sent.
 */
export async function startMod({ port = 0, token, version = "0.4.0" } = {}) {
  const mod = {
    state: { state_type: "menu", menu_screen: "main" },
    profile: { total_wins: 0, total_losses: 0 },
    coOp: false,
    game: undefined,
    onRead: undefined,
    onPost: undefined,
    requests: [],
    posts: [],
    missteps: [],
    reads: 0,
    /** Reads in a shop, each of which reopens its wares in most builds. */
    actingReads: 0,
    floor: 1,
    /** In ms: from each answer to the next read, and those gaps that led to a command. */
    gaps: [],
    decisionTimes: [],

    /** Starts a fight, and resolves with its result. The options are `slow`, `selections` and those of `stateBody`. */
    play(setup, options = {}) {
      mod.game = new StandInFight(setup, { floor: ++mod.floor, ...options });
      return mod.game.result;
    },
    /** Shows a RunGame as that build would: "0.4.0", "zephreo" or "cat". */
    playRun(game, build) {
      mod.game = new StandInRun(game, build);
    },
    show(state) {
      Object.assign(mod, { state, game: undefined });
    },
    /** Resolves once the state has been read so many more times. */
    async readAgain(times = 8) {
      for (const goal = mod.reads + times; mod.reads < goal; ) await once(server, "read");
    },
    async close() {
      server.close();
      server.closeAllConnections();
    },
  };

  let answeredAt = 0;

  async function read() {
    mod.gaps.push(performance.now() - answeredAt);
    const body = (await mod.onRead?.()) ?? mod.game?.read() ?? mod.state;
    mod.reads++;
    if (["shop", "fake_merchant"].includes(body.state_type)) mod.actingReads++;
    server.emit("read");
    return body;
  }

  async function act(post) {
    mod.posts.push(post);
    mod.decisionTimes.push(mod.gaps.at(-1));
    const answer = (await mod.onPost?.(post)) ?? mod.game?.act(post) ?? OK;
    if (answer.misstep || answer.error) mod.missteps.push(`${post.action}: ${answer.misstep ?? answer.error}`);
    return answer.misstep ? OK : answer;
  }

  async function answer(request) {
    const { method, url, headers } = request;
    mod.requests.push(`${method} ${url}`);
    if (headers["sec-fetch-mode"]) return [403, { error: "Forbidden" }];
    if (token && headers.authorization !== `Bearer ${token}`) return [401, { error: "Unauthorized" }];
    if (url === "/") return { message: `Hello from STS2 MCP v${version}`, status: "ok" };
    if (url === "/api/v1/profile") return mod.profile;
    if (!/^\/api\/v1\/(single|multi)player$/.test(url)) return [404, { error: "Not found" }];
    if (url.includes("multi") !== mod.coOp) return [409, { error: "Use the other route." }];
    return method === "GET" ? read() : act(JSON.parse(await text(request)));
  }

  const server = createServer(async (request, response) => {
    const answered = await answer(request);
    const [status, body] = Array.isArray(answered) ? answered : [200, answered];
    response.writeHead(status, { "Content-Type": "application/json; charset=utf-8" });
    const bytes = typeof body === "string" ? body : JSON.stringify(body);
    answeredAt = performance.now();
    response.end(bytes);
  });
  await once(server.listen(port, "127.0.0.1"), "listening");
  return Object.assign(mod, { port: server.address().port });
}
