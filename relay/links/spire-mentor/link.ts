// Takes the seat of the mod's own adviser: it is asked about each decision, and its answer is played on the player's key.
import type { Action, Fight } from "../../combat/fight.ts";
import { faultOf } from "../faults.ts";
import type { Link, LinkListener, LinkStatus, Reply } from "../link.ts";
import type { Survey } from "../survey.ts";
import { Attempts, type RepeatWaits } from "./attempts.ts";
import { Brake } from "./brake.ts";
import { mentorSetup } from "./conf.ts";
import { Fights } from "./fights.ts";
import { moveOf, rowsOf } from "./moves.ts";
import { RunName } from "./run-name.ts";
import { choiceOf, pickOf, SCREENS } from "./screens.ts";
import { type Occupant, Seat, type SeatWaits } from "./seat.ts";
import { Sightings } from "./sightings.ts";
import { inert, plain } from "./text.ts";
import { type Advice, Combat, Envelope, type Heading, Report, Screen } from "./wire.ts";

export interface Waits extends SeatWaits, RepeatWaits {
  /** For the run's start time. */
  nameMs: number;
  /** For a board to follow a move that the mod has played. A move can end the turn, and the enemies take their time. */
  silenceMs: number;
}

const WAITS: Waits = { pongMs: 3000, retryMs: 250, graceMs: 600, noticeMs: 8000, nameMs: 2000, silenceMs: 45_000 };

/** Moves given for one position. The mod ends the turn at a third refused play, and gives a screen up at a fourth pick. */
const MOST = { plays: 2, picks: 3, vetoes: 10 };

/** In the mod's own autopilot mode a request's type is the decision's name, and an answer would act with no key. */
const AUTOPILOT_TYPES = [...SCREENS.keys(), "combat_action", "reward_screen", "crystal_sphere", "run_config"];

const CONNECTED: LinkStatus = {
  state: "connected",
  text: "Connected. In the game, F6 plays the advised move and Shift+F7 plays whole fights. If a fight shows no advice, press F8 twice.",
};
const ON_AUTOPILOT: LinkStatus = {
  state: "fault",
  text: "The mod is in its own autopilot mode, which spirelink does not answer. In the game, press F8.",
};
const CO_OP = "spirelink does not play in co-op.";
const STUCK = "The game is not taking spirelink's move, or has asked about it too often. Make this one yourself.";

interface Request {
  heading: Heading;
  signal: AbortSignal;
  floor: string;
  forbidden: string | undefined;
}

class MentorLink implements Link, Occupant {
  readonly #listener: LinkListener;
  readonly #waits: Waits;
  readonly #seat: Seat;
  readonly #brake: Brake;
  readonly #fights: Fights;
  readonly #run: RunName;
  readonly #sightings: Sightings;
  readonly #plays: Attempts;
  readonly #picks: Attempts;
  #asking = new AbortController();
  #silence: NodeJS.Timeout | undefined;
  /** Answers in a fight since the last that had a move. */
  #moveless = 0;
  /** What the player has been told is unreadable. It is not said again until a fight has been read. */
  readonly #complaints = new Set<"fight" | "screen">();

  constructor(listener: LinkListener, ports: readonly number[], handsBack: boolean, waits: Waits) {
    this.#listener = listener;
    this.#waits = waits;
    this.#brake = new Brake(handsBack);
    this.#fights = new Fights(listener);
    this.#run = new RunName(listener.sighted, () => this.#seat.send({ action: "list_snapshots" }), waits.nameMs);
    this.#sightings = new Sightings(this.#run);
    this.#plays = new Attempts(waits);
    this.#picks = new Attempts(waits);
    this.#seat = new Seat(ports, waits, this);
  }

  async survey(): Promise<Survey> {
    return this.#sightings.survey;
  }

  async close(): Promise<void> {
    this.#seat.close();
    this.#moveOn();
    this.#run.release();
  }

  seated(): void {
    this.#moveless = 0;
    this.#plays.playsOurs = false;
    this.#listener.status(CONNECTED);
  }

  unseated(status: LinkStatus): void {
    this.#moveOn();
    this.#run.release();
    this.#run.doubt();
    this.#fights.end();
    this.#listener.status(status);
  }

  heard(heading: Heading, body: unknown): void {
    const { type, victory } = heading;
    if (type === "advice_request") this.#requested(heading, body);
    else if (type === "human_action") this.#reported(Report.parse(body));
    else if (type === "snapshots" || type === "snapshot_saved") this.#run.startSeen(heading.run_start_time);
    else if (["combat_ended", "game_over", "combat_undone", "snapshot_restored"].includes(type)) {
      this.#moveOn();
      this.#fights.end();
      const envelope = Envelope.safeParse(body).data;
      if (type === "game_over") this.#sightings.runEnded(envelope, victory);
      else if (type !== "combat_ended") this.#sightings.rewound();
      else if (envelope) this.#sightings.fightEnded(envelope, victory === true);
    } else if (AUTOPILOT_TYPES.includes(type)) this.unseated(ON_AUTOPILOT);
  }

  /** Whatever was asked no longer stands. */
  #moveOn(): void {
    clearTimeout(this.#silence);
    this.#asking.abort();
    this.#asking = new AbortController();
  }

  #reported(report: Report): void {
    this.#moveOn();
    this.#fights.reported(report);
    if (report.potion) this.#run.sighted({ kind: "potion" });
    // The mod reports a potion as the player's even when it was our move.
    else if (report.card) this.#plays.playsOurs = report.action === "ai_play";
    if (report.action !== "ai_play") return;
    const text = "The game has shown nothing since spirelink's last move. Make the next one yourself.";
    this.#silence = setTimeout(() => this.#listener.problem(text), this.#waits.silenceMs);
  }

  #requested(heading: Heading, body: unknown): void {
    this.#moveOn();
    const { signal } = this.#asking;
    const guarded = (work: () => void): void => {
      try {
        work();
      } catch (error) {
        this.#unreadable(heading, error);
      }
    };
    guarded(() => {
      const envelope = Envelope.parse(body);
      const forbidden = envelope.player_count > 1 ? CO_OP : undefined;
      const request = { heading, signal, floor: `${envelope.seed}/${envelope.floor}`, forbidden };
      const prompt =
        heading.advice_for === "combat_action"
          ? this.#seeFight(request, envelope, Combat.parse(body))
          : this.#seeScreen(request, envelope, Screen.parse(body));
      // A newer message may be waiting in the same read, and only the newest is answered.
      setImmediate(() => signal.aborted || guarded(prompt));
    });
  }

  #seeFight(request: Request, envelope: Envelope, combat: Combat): () => void {
    this.#listener.status(CONNECTED);
    this.#complaints.clear();
    this.#sightings.fight(envelope, combat);
    // The mod asks after two seconds even if a card is still resolving, or is about to open a selection.
    if (combat.play_pile?.count)
      return () => this.#answer(request.heading, { note: "Waiting for the card to finish." });
    const { fight, position } = this.#fights.observe(combat, envelope, this.#plays.last);
    const refused = this.#plays.asked(position, performance.now());
    if (refused?.type === "play") this.#listener.refused(fight, refused, "unanswered");
    return () => this.#open(request, fight, combat, 0);
  }

  /** `vetoes` counts the moves for this request that the game's own verdict has ruled out. */
  #open(request: Request, fight: Fight, combat: Combat, vetoes: number): void {
    const { heading, signal, floor, forbidden } = request;
    const stall = this.#plays.count >= MOST.plays || vetoes >= MOST.vetoes ? STUCK : undefined;
    const answer = (reply: Reply<Action> = {}): void => {
      const { best: wanted, handBack } = this.#brake.apply(reply, floor);
      if (signal.aborted) return;
      const told = reply.move !== undefined;
      const action = forbidden || this.#plays.count >= MOST.plays ? undefined : wanted;
      const best = action && moveOf(combat, action);
      if (action && !best && !stall) {
        if (action.type === "play") this.#listener.refused(fight, action, "target");
        const next = action.type === "play" ? vetoes + 1 : MOST.vetoes;
        setImmediate(() => signal.aborted || this.#open(request, fight, combat, next));
        return;
      }
      // If ending the turn is only our advice, no number of repeats can do harm.
      if (best && (told || best.action !== "end_turn")) this.#plays.sent(action, told, performance.now());
      const rows = reply.plan && rowsOf(combat, reply.plan);
      this.#answer(heading, {
        note: [forbidden ?? stall ?? (best ? undefined : handBack), reply.note].filter(Boolean).join(" "),
        best,
        plan: rows && best?.action === "potion" ? [best] : rows,
        hand_back: forbidden ?? handBack,
      });
    };
    this.#listener.opened({ fight, holdMs: Infinity, signal, stall, forbidden, answer });
  }

  #seeScreen({ heading, signal, floor, forbidden }: Request, envelope: Envelope, screen: Screen): () => void {
    this.#listener.status(CONNECTED);
    this.#sightings.screen(envelope, screen);
    const choice = choiceOf(screen);
    if (!screen.combat && choice.screen !== "cards") this.#fights.end();
    const selection = choice.selection && {
      ...choice.selection,
      ...this.#fights.behind(screen, envelope, this.#plays.last),
    };
    this.#picks.asked(floor + JSON.stringify(screen), performance.now());
    const stall = this.#picks.count >= MOST.picks ? STUCK : undefined;
    return () => {
      let held = false;
      this.#listener.offered({
        ...choice,
        ...{ selection, signal, stall, forbidden },
        // Even when it has been overtaken, since its screen sends nothing more until then.
        answer: (reply = {}) => {
          const { best: pick, handBack } = this.#brake.apply(reply, floor);
          // The player may have picked meanwhile, so advice that was held back is not given as a move.
          const barred = forbidden || signal.aborted || ((stall || held) && reply.move === undefined);
          const best = pick === undefined || barred ? undefined : pickOf(screen, pick);
          if (best) this.#picks.sent(undefined, false, performance.now());
          this.#answer(heading, { note: stall ?? reply.note ?? "Your choice.", best, hand_back: handBack });
        },
      });
      held = true;
    };
  }

  #unreadable(heading: Heading, error: unknown): void {
    const inFight = heading.advice_for === "combat_action";
    const versions = plain(`game ${heading.game_version ?? "unknown"}, mod ${heading.mod_version ?? "unknown"}`);
    const text = `spirelink cannot read ${inFight ? "this fight" : "this screen"}, probably because of a version mismatch (${versions}). Update Spire Mentor and spirelink.`;
    const complaint = inFight ? "fight" : "screen";
    if (!this.#complaints.has(complaint))
      this.#listener.problem(`${text} For a report: ${plain(faultOf(error))}.`, inFight);
    this.#complaints.add(complaint);
    if (inFight) this.unseated({ state: "fault", text });
    this.#answer(heading, { note: text, hand_back: inFight ? text : undefined });
  }

  #answer({ request_id, state_id, advice_for, player_count = 1 }: Heading, advice: Advice): void {
    if (request_id === undefined) return;
    if (advice_for === "combat_action") {
      this.#moveless = advice.best ? 0 : this.#moveless + 1;
      // In co-op with Shift+F7 on, the mod ends the player's turn at the third answer with no move. Silence is safe.
      if (player_count > 1 && this.#moveless > 2) return;
    }
    const safe = { ...advice, note: inert(advice.note), hand_back: advice.hand_back && inert(advice.hand_back) };
    this.#seat.send({ action: "advice", request_id, state_id, capabilities: { coach: 2 }, advice: safe });
  }
}

export async function openMentor(
  listener: LinkListener,
  port: number | undefined,
  waits?: Partial<Waits>,
): Promise<Link> {
  const { ports, handsBack } = await mentorSetup();
  return new MentorLink(listener, port === undefined ? ports : [port], handsBack, { ...WAITS, ...waits });
}
