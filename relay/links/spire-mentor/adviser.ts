// Puts each of the mod's requests to the relay, and answers it with no move that could cost the player their turn.

import type { Action, Answer, Run } from "../../game/index.ts";
import type { SeenFight } from "../../planner/seen.ts";
import type { Choice, LinkListener, Reply } from "../link.ts";
import { Attempts, type RepeatWaits } from "./attempts.ts";
import { adviceMarks, pickMarks } from "./marks.ts";
import { moveOf, rowsOf } from "./moves.ts";
import { Repeats } from "./repeats.ts";
import { canBeHeld, moveFor, type Offer } from "./screens.ts";
import { StopEnforcer } from "./stop-enforcer.ts";
import { inert } from "./text.ts";
import { type Advice, CAPABILITIES, type Combat, type Heading, type Outgoing } from "./wire.ts";

/** Moves given for one position. The mod ends the turn at a third refused play, and gives a screen up at a fourth pick. */
const MOST = { plays: 2, picks: 3, vetoes: 10 };
const STUCK = "The game is not taking spirelink's move, or has asked about it too often. Make this one yourself.";

export interface Request {
  heading: Heading;
  signal: AbortSignal;
  floor: string;
  forbidden: string | undefined;
  run?: Run;
  texts?: Choice["texts"];
}

/** Tells the relay what the mod was given. */
function confirm<Move>({ sent, holds }: Reply<Move>, move: Move | undefined): void {
  if (move !== undefined) sent?.();
  holds?.(move);
}

export class Adviser {
  readonly plays: Attempts;
  readonly picks: Attempts;
  readonly #listener: LinkListener;
  readonly #send: (message: Outgoing) => void;
  readonly #stopEnforcer: StopEnforcer;
  readonly #repeats = new Repeats();
  /** Answers in a fight since the last that had a move. */
  #moveless = 0;

  constructor(listener: LinkListener, send: (message: Outgoing) => void, handsBack: boolean, waits: RepeatWaits) {
    this.#listener = listener;
    this.#send = send;
    this.#stopEnforcer = new StopEnforcer(handsBack);
    this.plays = new Attempts(waits);
    this.picks = new Attempts(waits);
  }

  connected(): void {
    this.#moveless = 0;
    this.plays.playsOurs = false;
  }

  /** `vetoes` counts the moves for this request that the game's own verdict has ruled out. */
  open(request: Request, fight: SeenFight, combat: Combat, vetoes = 0): void {
    const { heading, signal, floor, forbidden, run, texts } = request;
    const stall = this.plays.count >= MOST.plays || vetoes >= MOST.vetoes ? STUCK : undefined;
    const answer = (reply: Reply<Action> = {}): void => {
      if (signal.aborted) return;
      const { best: wanted, handBack } = this.#stopEnforcer.apply(reply, floor);
      const told = reply.move !== undefined;
      const action = forbidden || this.plays.count >= MOST.plays ? undefined : wanted;
      const best = action && moveOf(combat, action);
      if (action && !best && !stall) {
        if (action.type === "play") this.#listener.refused(fight, action, "target");
        const next = action.type === "play" ? vetoes + 1 : MOST.vetoes;
        setImmediate(() => signal.aborted || this.open(request, fight, combat, next));
        return;
      }
      // If ending the turn is only our advice, no number of repeats can do harm.
      if (best && (told || best.action !== "end_turn")) this.plays.sent(action, told, performance.now());
      const rows = reply.plan && rowsOf(combat, fight, reply.plan);
      this.answer(heading, {
        note: [forbidden ?? stall ?? (best ? undefined : handBack), reply.note].filter(Boolean).join(" "),
        best,
        plan: rows,
        // The mod would play any other in place of a refused move.
        options: best && [{ ...best, is_best: true }],
        hand_back: forbidden ?? handBack,
      });
      confirm(reply, best && action);
    };
    this.#listener.opened({ fight, run, texts, holdMs: Infinity, signal, stall, forbidden, answer });
  }

  offer({ heading, signal, floor, forbidden, run, texts }: Request, offer: Offer, behind: Choice["behind"]): void {
    const { decision, labels } = offer;
    // An event's speech is page after page with the same lone option, which only the mod can tell apart.
    const isSpeech = decision?.kind === "event" && decision.options.length === 1;
    const stall = this.picks.count >= MOST.picks && !isSpeech ? STUCK : undefined;
    const answer = (reply: Reply<Answer> = {}): void => {
      const { best: wanted, handBack } = signal.aborted ? {} : this.#stopEnforcer.apply(reply, floor);
      // The player may have picked meanwhile, so advice that was held back is not given as a move.
      const barred = forbidden || ((stall || reply.held) && reply.move === undefined);
      const pick = barred ? undefined : wanted;
      if (pick !== undefined) {
        this.picks.sent(undefined, false, performance.now());
        this.#repeats.sent(floor, decision, pick);
      }
      const shown = reply.move ?? reply.advised;
      const marks = reply.screen ? adviceMarks(offer, reply.screen) : shown !== undefined && pickMarks(offer, shown);
      this.answer(heading, {
        note: reply.note ?? stall ?? "Your choice.",
        best: pick === undefined ? undefined : moveFor(offer, pick),
        ...(!signal.aborted && marks),
        hand_back: handBack,
      });
      confirm(reply, pick);
    };
    this.#listener.offered({
      ...{ decision, labels, behind, run, texts, signal, stall, forbidden },
      holdMs: canBeHeld(decision) ? 100_000 : 0,
      objection: (pick) => this.#repeats.objection(floor, decision, pick),
      // Even when it has been overtaken, since its screen sends nothing more until then.
      answer,
    });
  }

  answer({ request_id, state_id, advice_for, player_count = 1 }: Heading, advice: Advice): void {
    if (request_id === undefined) return;
    if (advice_for === "combat_action") {
      this.#moveless = advice.best ? 0 : this.#moveless + 1;
      // In co-op with Shift+F7 on, the mod ends the player's turn at the third answer with no move. Silence is safe.
      if (player_count > 1 && this.#moveless > 2) return;
    }
    const safe = { ...advice, note: inert(advice.note), hand_back: advice.hand_back && inert(advice.hand_back) };
    this.#send({ action: "advice", request_id, state_id, capabilities: CAPABILITIES, advice: safe });
  }
}
