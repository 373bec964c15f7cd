// One conversation with the Communication Mod: its pushes in, our commands out.

import type { Action, Card, CardPurpose, Command, Fight, Play } from "../../game/index.ts";
import { imagine, step } from "../../planner/imagine.ts";
import type { SeenFight } from "../../planner/seen.ts";
import { seemsUnplayed } from "../board/reconstruct.ts";
import type { LinkListener, Reply } from "../link.ts";
import { looksCoOp } from "./co-op.ts";
import { causeOf, playIn } from "./rejections.ts";
import { fightSighting, purposeAfter, sightingOf } from "./sightings.ts";
import { Surveyor } from "./surveyor.ts";
import { FightTracker } from "./tracker.ts";
import { CombatState, PlayRejected, Push, SelectCards } from "./wire.ts";

/** The mod does nothing on this answer. */
export const OK = "OK";
/** The mod gives up on an answer after 100 s. */
const HOLD_MS = 90_000;
/** A play that was taken shows well within this time, unless it opened a selection screen. */
const SILENCE_MS = 3000;
/** The mod says nothing when the game closes, or while the player thinks. */
const QUIET_MS = 60_000;
const GUEST =
  "This looks like co-op, where the Communication Mod shows only the host's cards. spirelink gives no advice, unless the game's saves show that you are the host.";
const COMBAT_TRIGGERS = ["OnTurnStarted", "OnCombatHistoryChanged", "OnCardPileContentsChanged"];

interface Exchange {
  fight: SeenFight;
  command?: Command;
  /** The command, if it was a play. */
  play?: Play;
  sentAt?: number;
  rejected?: boolean;
}

function commandBody(command: Command, { Enemies }: CombatState): string {
  if (command.type === "endTurn") return JSON.stringify({ Type: "EndTurn" });
  return JSON.stringify({
    Type: "PlayCard",
    HandIndex: command.card,
    TargetIndex: Enemies[command.target]?.Index ?? -1,
  });
}

/** A card that comes back to the hand is there whether or not it was played, so only its price can tell. */
function stayedInHand(before: SeenFight, play: Play, fight: SeenFight): boolean {
  const holds = ({ hand }: Fight, card: Card | undefined): boolean => hand.some(({ ref }) => ref === card?.ref);
  if (!holds(fight, before.hand[play.card])) return false;
  // An imagined fight gives its cards refs of its own.
  const start = imagine(before, 0, true);
  const played = step(start, play);
  return !holds(played, start.hand[play.card]) || fight.stars > played.stars || fight.energy > played.energy;
}

export interface Circumstances {
  patched: boolean;
  /** Only the host of a co-op run has a save of it. */
  hostsCoOp(): boolean;
}

export class CommunicationMod {
  readonly #listener: LinkListener;
  readonly #tracker = new FightTracker();
  /** The last few pushes, newest first. */
  #exchanges: Exchange[] = [];
  /** A rejection that has overtaken the state that it belongs to. */
  #early: PlayRejected | undefined;
  readonly #hostsCoOp: () => boolean;
  #isCoOp = false;
  #isInFight = false;
  #patched: boolean;
  #selectorDue = false;
  /** What a selection screen would be for. Undefined in a fight. */
  #purpose: CardPurpose | undefined;
  readonly surveyor = new Surveyor();
  readonly rejections: PlayRejected[] = [];
  rejectionCount = 0;

  constructor(listener: LinkListener, { patched, hostsCoOp }: Circumstances) {
    this.#listener = listener;
    this.#patched = patched;
    this.#hostsCoOp = hostsCoOp;
  }

  /** `signal` is aborted if the mod hangs up. Like the other two routes, this throws a ZodError for a faulty body. */
  updateState(body: unknown, signal: AbortSignal): string | Promise<string> {
    const { Trigger, Piles, Enemies } = Push.parse(body);
    if (COMBAT_TRIGGERS.includes(Trigger) || (Piles && Enemies)) return this.#combat(CombatState.parse(body), signal);
    const sighting = sightingOf(Trigger, body);
    // The focus moves in menus too, so that says nothing of a fight that was on.
    if (sighting || !this.#isInFight) this.#listener.heard(QUIET_MS, sighting && "between");
    this.#isInFight &&= !sighting;
    if (!sighting) return OK;
    this.#purpose = purposeAfter(sighting) ?? this.#purpose;
    this.surveyor.observe(sighting, body);
    if (sighting.kind !== "facts") this.#listener.fightOver();
    this.#listener.sighted(sighting);
    return OK;
  }

  #combat(state: CombatState, signal: AbortSignal): Promise<string> {
    this.#listener.heard(QUIET_MS, "fight");
    this.#isInFight = true;
    const [last] = this.#exchanges;
    const { fight, transition } = this.#tracker.observe(state, last?.rejected ? undefined : last?.command);
    if (transition) this.#listener.witnessed(transition);
    const exchange: Exchange = { fight };
    this.#exchanges = [exchange, ...this.#exchanges.slice(0, 7)];
    this.#purpose = undefined;
    if (last?.fight.id === fight.id) this.#noticeSilentRefusal(last, fight);
    else this.#beginFight(state, fight);
    if (this.#early) this.#match(this.#early, exchange);
    this.#early = undefined;

    const sighting = fightSighting(state, fight);
    this.surveyor.observe(sighting, state);
    this.#listener.sighted(sighting);

    const forbidden = this.#isCoOp && !this.#hostsCoOp() ? GUEST : undefined;
    return new Promise((respond) => {
      const answer = ({ move, sent }: Reply<Action> = {}): void => {
        const command = move?.type === "drink" ? undefined : move;
        Object.assign(exchange, { command, play: command?.type === "play" ? command : undefined, sentAt: Date.now() });
        respond(command ? commandBody(command, state) : OK);
        if (command) sent?.();
      };
      const takeSelections = (): void => {
        this.#selectorDue = false;
        respond('{"Type":"EnableSelector"}');
      };
      this.#listener.opened({
        fight,
        run: this.surveyor.survey.run,
        holdMs: HOLD_MS,
        signal,
        forbidden,
        noAdvice: forbidden,
        answer,
        takeSelections: this.#selectorDue ? takeSelections : undefined,
      });
    });
  }

  #beginFight(state: CombatState, fight: SeenFight): void {
    this.surveyor.fightBegan(fight);
    // The game clears the selector after every fight.
    this.#selectorDue = this.#patched;
    this.#isCoOp = looksCoOp(state, fight);
  }

  /** The public build reports no refusal. The card stays in hand through a silence, or the player gives up on the turn. */
  #noticeSilentRefusal({ fight: before, play, sentAt = 0, rejected }: Exchange, fight: SeenFight): void {
    if (!play || rejected) return;
    const unplayed =
      fight.turn > before.turn
        ? seemsUnplayed(before, play, fight)
        : Date.now() - sentAt >= SILENCE_MS && stayedInHand(before, play, fight);
    if (unplayed) this.#listener.refused(before, play, "unanswered");
  }

  rejection(body: unknown): string {
    const rejection = PlayRejected.parse(body);
    this.#patched = true;
    this.rejectionCount++;
    if (this.rejections.push(rejection) > 50) this.rejections.shift();

    const [newest] = this.#exchanges;
    const sentIt = ({ fight, play }: Exchange): boolean => fight.hand[play?.card ?? -1]?.id === rejection.CardName;
    const candidates = [
      ...this.#exchanges.filter((exchange) => exchange.fight.id === newest?.fight.id && sentIt(exchange)),
      ...(newest ? [newest] : []),
    ];
    const matched = candidates.find((exchange) => this.#match(rejection, exchange));
    if (!matched) this.#early = rejection;
    const { CardName: card, Reason: reason, TurnNumber: turn } = rejection;
    this.#listener.rejected({
      card,
      cause: causeOf(rejection),
      reason,
      turn,
      overtaken: matched !== undefined && matched !== newest,
    });

    const aimedAtSameSlot = newest?.play?.card === rejection.HandIndex && newest?.fight.turn === turn;
    if (newest?.play && aimedAtSameSlot && !newest.fight.hand.some(({ id }) => id === card)) {
      this.#isCoOp = true;
      this.#listener.problem(
        "The game refused a card that is not in the hand that it showed, as happens for a co-op guest.",
        true,
      );
    }
    return OK;
  }

  #match(rejection: PlayRejected, exchange: Exchange): boolean {
    const play = playIn(exchange.fight, rejection);
    if (!play) return false;
    if (exchange.play?.card === play.card) exchange.rejected = true;
    this.#listener.refused(exchange.fight, play, causeOf(rejection));
    return true;
  }

  async selectCards(body: unknown): Promise<string> {
    const { Options, MinSelect, MaxSelect } = SelectCards.parse(body);
    this.#patched = true;
    // The selector is evidently on already.
    this.#selectorDue = false;
    const [last] = this.#exchanges;
    const context = this.#purpose
      ? { purpose: this.#purpose }
      : { purpose: "unknown" as const, fight: last?.fight, command: last?.command };
    const options = Options.map((option) => ({ id: option.Card_Name, upgraded: false }));
    return JSON.stringify({
      Indices: await this.#listener.select({
        options,
        min: MinSelect,
        max: Math.max(MinSelect, MaxSelect),
        ...context,
      }),
    });
  }
}
