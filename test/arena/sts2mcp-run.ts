// A whole run behind STS2MCP's states and actions. It adds what the game has and our rules skip: dialogue, Proceed
// buttons, previews, and rewards that stay once skipped.
import { beforeFight, title } from "../../relay/game/index.ts";
import { copyState, steps } from "../../relay/game/run/index.ts";
import { ANCIENTS } from "../../relay/links/vocabulary.ts";
import { moveIn, OK, refusal } from "./sts2mcp-moves.ts";
import {
  deckBody,
  exitsBody,
  indexed,
  mapBody,
  optionBody,
  promptOf,
  rewardBody,
  screenTypeOf,
  sphereBody,
  wareBody,
} from "./sts2mcp-screens.ts";
import { cardBody, playerBody, slotOf, stateBody } from "./sts2mcp-state.ts";

const DIALOGUE_LINES = 5;
/** Longer than a state takes to settle. */
const BUSY_READS = 4;
const misstep = (what) => ({ misstep: what });

/** Each screen is its `type`, its `body`, and a function for each action that it takes. */
export class StandInRun {
  #game;
  #build;
  /** What the screen remembers of each question of the rules, and of the room. */
  #memory = new WeakMap();
  #room = {};
  #bosses = new Map();
  /** States still to be shown, one a read, before the present one. */
  #stages = [];

  /** `game` is a RunGame, and `build` is "0.4.0", "zephreo" or "cat". */
  constructor(game, build) {
    this.#game = game;
    this.#build = build;
  }

  read() {
    return this.#stages.shift() ?? this.#body();
  }

  act(post) {
    if (this.#stages.length > 0) return misstep("sent while the game was busy");
    const before = this.#body();
    const { actions } = this.#screen();
    const answer = Object.hasOwn(actions, post.action) ? actions[post.action](post) : misstep("not for this screen");
    if (answer?.misstep || answer?.error) return answer;
    // A fork shows the old screen for a while, and says that it is busy.
    if (this.#build === "cat" && !before.battle)
      this.#stages = Array(BUSY_READS).fill({ ...before, is_resolving: true });
    const type = ["map", "event"].find((type) => before[type]);
    if (this.#build === "zephreo" && type)
      this.#stages = Array(BUSY_READS).fill({ ...before, [type]: { ...before[type], transition_in_flight: true } });
    return OK;
  }

  #body() {
    const { type, body, hidesBattle } = this.#screen();
    const { run, selection, fight = selection?.fight, outcome } = this.#game;
    const [build, { act, floor, ascension }] = [this.#build, run];
    const { battle, player } = fight
      ? stateBody(selection?.fight ?? fight, { build })
      : { player: playerBody(beforeFight(run, "monster")) };
    const showsDeck = build === "zephreo" || (build === "cat" && !fight);
    return {
      ...{ state_type: type, [type]: body, battle: hidesBattle ? undefined : battle, run: { act, floor, ascension } },
      player: {
        ...player,
        ...(outcome && type === "game_over" && { hp: 0 }),
        ...(showsDeck && { deck: deckBody(run, run.deck, build) }),
        ...(build === "cat" && { character_id: run.character }),
      },
      ...(build === "cat" && { is_resolving: false }),
    };
  }

  #screen() {
    const { state, decision, fight, selection, outcome } = this.#game;
    const { act, floor, bosses } = state.run;
    if (this.#room.floor !== floor) this.#room = { floor, lines: DIALOGUE_LINES, wares: [] };
    if (!this.#bosses.has(act)) this.#bosses.set(act, [...bosses]);
    if (outcome) return this.#end(outcome);
    if (selection) return this.#selectionInFight(selection);
    if (fight) return this.#turn(fight);
    if (this.#room.sphere) return this.#sphere(this.#room.sphere);
    const [question] = state.steps;
    const screens = {
      ...{ rewards: this.#loot, potion_swap: this.#loot, card_reward: this.#cardReward, cards: this.#grid },
      ...{ map: this.#map, event: this.#event, shop: this.#shop, rest: this.#rest, treasure: this.#chest },
      ...{ bundle: this.#bundles, exit: () => decision.screen },
    };
    return screens[decision.kind].call(this, decision, question);
  }

  #memoryOf(question, fresh) {
    if (!this.#memory.has(question)) this.#memory.set(question, fresh);
    return this.#memory.get(question);
  }

  #answer(given) {
    return this.#game.answer(given) ? undefined : misstep(`${given} is no answer here`);
  }

  /** Takes the steps, and then comes back to the open question. */
  #perform(...taken) {
    this.#game.state.steps.unshift(...steps.ask({ kind: "exit", options: [] }, [taken]));
    this.#game.answer(0);
  }

  /** Keeps the room open once its last choice is made, until `action` leaves it. */
  #waitsToBeLeft(type, body, action) {
    if (this.#room.waits) return;
    this.#room.waits = true;
    const pending = this.#game.state.steps;
    const screen = { type, body, actions: { [action]: () => this.#answer("leave") } };
    const exit = steps.ask({ kind: "exit", options: [], canLeave: true, screen }, []);
    pending.splice(
      pending.findIndex((step) => step.do === "travel"),
      0,
      ...exit,
    );
  }

  #turn(fight) {
    const play = (post) => {
      const move = moveIn(fight, post);
      return move.error ? move : this.#game.apply(move) ? undefined : misstep("an illegal move");
    };
    return { type: fight.room, actions: { play_card: play, use_potion: play, end_turn: play } };
  }

  #end(outcome) {
    if (outcome !== "won" || this.#room.isOver) return { type: "game_over", body: {}, actions: {} };
    const choose_event_option = () => {
      this.#room.isOver = true;
    };
    const body = { event_id: "THE_ARCHITECT", options: indexed([{ title: "Proceed" }]) };
    return { type: "event", body, actions: { choose_event_option } };
  }

  /** The rules take one pick at a time, and the screen all of them when it is confirmed. */
  #picking({ min, max }, picked) {
    return {
      bounds: this.#build === "0.4.0" ? {} : { min_select: min, max_select: max },
      pick: (at) => {
        if (picked.includes(at) || picked.length === max) return misstep("took a pick back");
        picked.push(at);
      },
      confirm: () => {
        if (picked.length < min) return refusal("No confirm button is enabled");
        for (const at of picked.toSorted((a, b) => b - a)) this.#game.answer(at);
        if (picked.length < max) this.#game.answer("leave");
      },
    };
  }

  #marked(cards, picked) {
    return this.#build === "cat" ? cards.map((card) => ({ ...card, selected: picked.includes(card.index) })) : cards;
  }

  #selectionInFight(selection) {
    const { fight, options, inHand, min } = selection;
    const picked = this.#memoryOf(selection, []);
    const { bounds, pick, confirm } = this.#picking(selection, picked);
    const bodies = (positions) => positions.map((at, index) => cardBody(fight, options[at], index));
    const shared = { ...bounds, prompt: promptOf(selection), can_confirm: picked.length >= min };
    const left = [...options.keys()].filter((at) => !picked.includes(at));
    if (inHand)
      return {
        type: "hand_select",
        body: { ...shared, mode: "simple_select", cards: bodies(left), selected_cards: bodies(picked) },
        actions: { combat_select_card: ({ card_index }) => pick(left[card_index]), combat_confirm_selection: confirm },
      };
    return {
      ...{ type: "card_select", hidesBattle: this.#build === "0.4.0" },
      body: { ...shared, screen_type: "simple_select", cards: this.#marked(bodies([...options.keys()]), picked) },
      actions: { select_card: ({ index }) => pick(index), confirm_selection: confirm },
    };
  }

  #grid(decision, question) {
    const { options, min, max, purpose } = decision;
    const memory = this.#memoryOf(question, { picked: [], preview: false });
    const { bounds, pick, confirm } = this.#picking(decision, memory.picked);
    const [screen_type, hasPreview, { before }] = [screenTypeOf(decision), purpose !== "take", this.#room];
    const canSkip = screen_type === "choose" && min === 0;
    const select_card = ({ index }) => {
      const fault = memory.preview ? misstep("picked under the preview") : pick(index);
      if (fault || memory.picked.length < max) return fault;
      memory.preview = hasPreview;
      return hasPreview ? undefined : confirm();
    };
    const confirm_selection = () => {
      if (memory.preview || !hasPreview || memory.picked.length < Math.max(1, min)) return confirm();
      memory.preview = true;
    };
    const cancel_selection = () => {
      if (canSkip) return this.#answer("leave");
      if (!before) return refusal("No cancel button is enabled");
      Object.assign(this.#game.state, before);
    };
    const body = {
      ...{ ...bounds, screen_type, prompt: promptOf(decision), preview_showing: memory.preview },
      cards: this.#marked(deckBody(this.#game.run, options, this.#build), memory.picked),
      can_confirm: screen_type !== "choose" && memory.picked.length >= min,
      ...{ can_cancel: canSkip || before !== undefined, can_skip: canSkip },
    };
    return { type: "card_select", body, actions: { select_card, confirm_selection, cancel_selection } };
  }

  /** Smithing and a paid removal can be cancelled. */
  #answerCancellably(given, isCancellable) {
    this.#room.before = isCancellable ? copyState(this.#game.state) : undefined;
    return this.#answer(given);
  }

  #bundles({ options }, question) {
    const memory = this.#memoryOf(question, {});
    const isPicked = memory.picked !== undefined;
    const bundles = indexed(options.map((cards) => ({ cards: deckBody(this.#game.run, cards, this.#build) })));
    const select_bundle = ({ index }) => {
      if (isPicked) return refusal("A bundle preview is already open");
      memory.picked = index;
    };
    return {
      type: "bundle_select",
      body: { bundles, preview_showing: isPicked, can_confirm: isPicked },
      actions: { select_bundle, confirm_bundle_selection: () => this.#answer(memory.picked) },
    };
  }

  #loot({ kind, options, offered }, question) {
    const all =
      kind === "rewards"
        ? options.map((item, at) => ({ item, step: question.answers[at][0] }))
        : [{ item: { kind: "potion", id: offered }, step: steps.potion(offered) }];
    const left = this.#memoryOf(question, all).filter(({ isTaken }) => !isTaken);
    const { run } = this.#game;
    const claim_reward = ({ index }) => {
      const reward = left[index];
      if (!reward || reward.skipped) return misstep("claimed what was skipped or is gone");
      if (reward.item.kind === "potion" && run.potions.length >= run.potionSlots) return misstep("the belt is full");
      reward.isTaken = true;
      this.#room.claimed = reward;
      this.#perform(reward.step);
    };
    const discard_potion = ({ slot }) => {
      const id = run.potions.find((_id, position) => slotOf(run, position) === slot);
      return id ? this.#perform({ do: "losePotion", id }) : refusal(`No potion in slot ${slot}`);
    };
    this.#room.claimed = undefined;
    return {
      type: "rewards",
      body: { items: indexed(left.map((reward) => rewardBody(reward, this.#build))), can_proceed: true },
      actions: { claim_reward, discard_potion, proceed: () => this.#answer("leave") },
    };
  }

  #cardReward({ options, others = [] }) {
    const { claimed } = this.#room;
    const skip_card_reward = () => {
      if (claimed?.item.kind === "card_reward") Object.assign(claimed, { isTaken: false, skipped: true });
      return this.#answer("leave");
    };
    const alternatives = indexed(["Skip", ...others].map((option_id) => ({ option_id, enabled: true })));
    const select_card_reward_alternative = ({ option_id }) => this.#answer(options.length + others.indexOf(option_id));
    const isCat = this.#build === "cat";
    return {
      type: "card_reward",
      body: { cards: deckBody(this.#game.run, options, this.#build), can_skip: true, ...(isCat && { alternatives }) },
      actions: {
        ...{ skip_card_reward, select_card_reward: ({ card_index }) => this.#answer(card_index) },
        ...(isCat && { select_card_reward_alternative }),
      },
    };
  }

  #map({ options }) {
    const { run } = this.#game.state;
    const actions = { choose_map_node: ({ index }) => this.#answer(index) };
    const { shop } = this.#room;
    if (!shop || this.#build !== "zephreo")
      return { type: "map", body: mapBody(run, options, this.#bosses.get(run.act)), actions };
    const body = { ...shop, inventory_open: false, can_proceed: false, next_options: exitsBody(options) };
    return { type: "shop", body, actions };
  }

  #event(decision, { answers }) {
    const { event: event_id, options } = decision;
    const room = this.#room;
    const page = { event_id, event_name: title(event_id), is_ancient: ANCIENTS.includes(event_id), body: null };
    if (page.is_ancient && room.lines > 0) {
      const advance_dialogue = () => {
        room.lines--;
      };
      return { type: "event", body: { ...page, in_dialogue: true, options: [] }, actions: { advance_dialogue } };
    }
    const choose_event_option = ({ index }) => {
      const last = { ...page, options: indexed([{ title: "Proceed", is_proceed: true }]) };
      this.#waitsToBeLeft("event", last, "choose_event_option");
      if (event_id === "CRYSTAL_SPHERE") room.sphere = { clicks: [], divinations: index === 0 ? 3 : 6 };
      return this.#answer(index);
    };
    const shown = options.map((option, at) => optionBody(decision, option, answers[at], this.#build));
    return { type: "event", body: { ...page, options: indexed(shown) }, actions: { choose_event_option } };
  }

  #sphere({ clicks, divinations }) {
    const body = sphereBody(clicks, divinations);
    const crystal_sphere_click_cell = (click) => {
      if (!body.clickable_cells.some(({ x, y }) => x === click.x && y === click.y)) return refusal("Not clickable");
      clicks.push(click);
    };
    const crystal_sphere_proceed = () => {
      this.#room.sphere = undefined;
    };
    const actions = body.can_proceed ? { crystal_sphere_proceed } : { crystal_sphere_click_cell };
    return { type: "crystal_sphere", body, actions };
  }

  #shop({ options }, { answers, again: { wares, fake } }) {
    const [room, { gold }] = [this.#room, this.#game.state.run];
    const staysShut = this.#build === "zephreo";
    // A ware keeps its index once sold.
    room.wares = [...new Set([...room.wares, ...wares])];
    const positionOf = (ware) => answers.findIndex(([, goods]) => goods === ware?.goods);
    const items = room.wares.map((ware) =>
      wareBody(ware, options[positionOf(ware)]?.price ?? ware.price, wares.includes(ware), gold),
    );
    const isOpen = room.isOpen || !staysShut;
    const shop = { items: indexed(items), can_proceed: !isOpen, ...(staysShut && { inventory_open: isOpen }) };
    room.shop = fake ? undefined : shop;
    const shop_open = () => {
      room.isOpen = true;
    };
    const shop_purchase = ({ index }) => {
      if (!isOpen) return refusal("The wares are closed");
      return this.#answerCancellably(positionOf(room.wares[index]), items[index]?.category === "card_removal");
    };
    const actions = { shop_purchase, proceed: () => this.#answer("leave"), ...(staysShut && { shop_open }) };
    return fake ? { type: "fake_merchant", body: { shop }, actions } : { type: "shop", body: shop, actions };
  }

  #rest({ options, canLeave }) {
    const choose_rest_option = ({ index, option_id }) => {
      this.#waitsToBeLeft("rest_site", { options: [], can_proceed: true }, "proceed");
      if (this.#build === "cat" && options[index] !== option_id) return misstep("chose without the option's id");
      return this.#answerCancellably(index, options[index] === "SMITH");
    };
    return {
      type: "rest_site",
      body: { options: indexed(options.map((id) => ({ id, is_enabled: true }))), can_proceed: canLeave },
      actions: { choose_rest_option, proceed: () => this.#answer("leave") ?? this.#answer("leave") },
    };
  }

  #chest({ options }) {
    const claim_treasure_relic = ({ index }) => {
      this.#waitsToBeLeft("treasure", { can_proceed: true }, "proceed");
      return this.#answer(index);
    };
    return {
      type: "treasure",
      body: { relics: indexed(options), can_proceed: true },
      actions: { claim_treasure_relic, proceed: () => this.#answer("leave") },
    };
  }
}
