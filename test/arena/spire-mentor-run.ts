// The stand-in for Spire Mentor in a whole run: it takes the loot itself, checks a pick's label, and breaks loops.
import { inOrder } from "../../relay/game/index.ts";
import { cardBodies, fakeMerchantScreen, proceedScreen, runEnvelope, screenOf } from "./spire-mentor-screens.ts";
import { actionOf, boardBody, promptKey } from "./spire-mentor-state.ts";

const [WINDOW, MOST_ALIKE] = [8, 3];
/** The pages with which the run's last event leads to its end. */
const LAST_SPEECH = 5;

export class MentorRun {
  /** Each request that has been answered, with its `advice`. */
  asked = [];
  /** The answers that the mod could not carry out as given. */
  faults = [];
  #mod;
  #game;
  #seed;
  #act = {};
  #recent = [];
  /** An event that still has its Proceed to be pressed. */
  #event;
  #speech = 0;
  #fightsTold = 0;

  /** `mod` is a `MentorMod`, and `game` a `RunGame`. */
  constructor(mod, game, seed = "WHOLERUN") {
    this.#mod = mod;
    this.#game = game;
    this.#seed = seed;
  }

  /**
   * Plays on until `isDone`, or the run's end. Where the mod would wait, `player` gives the index that is clicked by
   * hand. Without one, this returns there.
   */
  async play({ player, isDone = () => false } = {}) {
    const game = this.#game;
    while (!isDone()) {
      for (; this.#fightsTold < game.fought.length; this.#fightsTold++) {
        const victory = game.fought[this.#fightsTold].phase === "won";
        this.#mod.send({ type: "combat_ended", victory, ...this.#envelope(true) });
      }
      if (game.outcome && (game.outcome !== "won" || this.#speech >= LAST_SPEECH)) {
        this.#mod.send({ type: "game_over", victory: game.outcome === "won", ...this.#envelope(true) });
        return;
      }
      if (!(await (game.fight && !game.selection ? this.#turn() : this.#screen(player)))) return;
    }
  }

  #envelope(mapless) {
    const { run } = this.#game;
    if (this.#act.act !== run.act) this.#act = { act: run.act, boss: run.bosses[0], visited: new Map() };
    const { map, ...rest } = runEnvelope(run, this.#act.boss, [...this.#act.visited.set(run.at.row, run.at).values()]);
    return { ...rest, seed: this.#seed, map: mapless ? undefined : map };
  }

  /** Gives the move that the mod would play. Shift+F7 plays none between fights. */
  async #ask(advice_for, fields) {
    const inFight = advice_for === "combat_action" || Boolean(fields.combat);
    const envelope = this.#envelope(inFight || advice_for === "potion_swap");
    const request = { type: "advice_request", advice_for, ...fields, ...envelope };
    const advice = await this.#mod.ask(request);
    this.asked.push({ ...request, inFight, advice });
    return inFight || this.#mod.key !== "Shift+F7" ? this.#mod.pressed(advice) : undefined;
  }

  async #turn() {
    const { fight } = this.#game;
    const best = await this.#ask("combat_action", { ...boardBody(fight), turn: fight.turn });
    if (!best) return false;
    const command = actionOf(fight, best);
    if (!this.#game.apply(command)) this.faults.push(best);
    else if (!this.#game.selection) this.#report(fight, command);
    this.#recent = [];
    return true;
  }

  #report(fight, { card: at, potion, target }) {
    const card = fight.hand[at];
    const target_index = target >= 0 ? inOrder(fight).indexOf(fight.enemies[target]) : null;
    const report = { type: "human_action", decision_type: "combat_action", target_index };
    if (card) this.#mod.send({ ...report, action: "ai_play", card: { id: card.id, upgraded: card.upgraded } });
    if (potion) this.#mod.send({ ...report, action: "card_play", potion: { id: potion } });
  }

  async #screen(player) {
    const game = this.#game;
    const own = this.#ownAnswer();
    if (own !== undefined) return game.answer(own);
    const { selection, fight, decision } = game;
    const screen = this.#describe();
    const best = await this.#ask(screen.advice_for, screen.fields);
    const index = best ? this.#clicked(screen, best) : player?.(this.asked.at(-1));
    if (index === undefined) return false;
    if (!best) this.#mod.send({ type: "human_action", decision_type: screen.advice_for, action: "choose" });
    if (screen.page === "DONE") this.#event = undefined;
    else if (game.outcome) this.#speech++;
    else if (!game.answer(index === "skip" ? "leave" : screen.answers[index])) this.faults.push(best);
    else if (decision.kind === "event") this.#event = decision.event;
    if (selection?.command && !game.selection) this.#report(fight, selection.command);
    return true;
  }

  /** For what the mod never asks about. It takes a potion for a full belt last. */
  #ownAnswer() {
    const { decision, state } = this.#game;
    const { potions, potionSlots } = state.run;
    if (decision?.kind === "rewards") {
      const fits = ({ kind }) => kind !== "potion" || potions.length < potionSlots;
      return Math.max(0, decision.options.findIndex(fits));
    }
    const asksForSwaps = this.#mod.received.findLast(({ capabilities }) => capabilities)?.capabilities.potion_swap >= 1;
    if (decision?.kind === "potion_swap" && !asksForSwaps) return "leave";
    const isBare = decision?.kind === "shop" && decision.options.length === 0 && !state.steps[0].again.fake;
    return isBare ? "leave" : undefined;
  }

  #describe() {
    const { run, decision, selection, fight, outcome, state } = this.#game;
    if (outcome) return proceedScreen("THE_ARCHITECT", this.#speech);
    if (this.#event && decision.kind === "map") return proceedScreen(this.#event, "DONE");
    const shop = state.steps[0].again;
    if (decision.kind === "shop" && shop.fake) return fakeMerchantScreen(run, decision, shop.wares);
    if (!selection) return screenOf(run, decision);
    const { command, min, max, picked, purpose } = selection;
    const playing = fight?.hand[command?.card];
    const cards = cardBodies(run, decision.options).map((card, index) => ({ ...card, index }));
    const fields = {
      ...{ cards, min_select: min, max_select: max, selected_count: picked.length, prompt_key: promptKey(purpose) },
      source_model: playing?.id ?? command?.potion ?? null,
      combat: boardBody(selection.fight, { playing }),
    };
    return { ...screenOf(run, decision), fields };
  }

  /** The index that the mod clicks, or "skip". Undefined if it does nothing. */
  #clicked({ advice_for, fields, answers, labels, skips, page }, best) {
    const fault = (index) => this.faults.push(best) && index;
    const fits = (label) => label.toLowerCase() === best.label.toLowerCase();
    let index = best.action === "skip" ? "skip" : best.index;
    if (index === "skip" ? !skips : answers[index] === undefined) return fault(undefined);
    if (index !== "skip" && labels && best.label && !fits(labels[index])) {
      index = labels.findIndex(fits);
      return fault(index < 0 ? undefined : index);
    }
    const key = JSON.stringify([this.#game.state.run.floor, page, fields, index]);
    this.#recent = [...this.#recent, key].slice(-WINDOW);
    if (this.#recent.filter((other) => other === key).length <= MOST_ALIKE) return index;
    this.#recent = [];
    if (advice_for === "event" && answers.length > 1) return fault(index === 0 ? 1 : 0);
    this.#mod.key = undefined;
    return fault(undefined);
  }
}
