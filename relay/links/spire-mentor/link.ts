// Takes the place of the mod's own adviser: it is asked about each decision, and its answer is played on the player's key.
import { faultOf } from "../faults.ts";
import type { Link, LinkListener, LinkStatus, Survey, Whereabouts } from "../link.ts";
import type { Texts } from "../texts.ts";
import { Adviser, type Request } from "./adviser.ts";
import type { RepeatWaits } from "./attempts.ts";
import { mentorSetup } from "./conf.ts";
import { Connection, type ConnectionListener, type ConnectionWaits } from "./connection.ts";
import { Fights } from "./fights.ts";
import { RunName } from "./run-name.ts";
import { offerOf, SCREENS } from "./screens.ts";
import { Sightings } from "./sightings.ts";
import { plain } from "./text.ts";
import { textsOf } from "./texts.ts";
import { Combat, Envelope, type Heading, Report, Screen } from "./wire.ts";

export interface Waits extends ConnectionWaits, RepeatWaits {
  /** For the run's start time. */
  nameMs: number;
  /** For a board to follow a move that the mod has played. A move can end the turn, and the enemies take their time. */
  silenceMs: number;
}

const WAITS: Waits = { pongMs: 3000, retryMs: 250, graceMs: 600, noticeMs: 8000, nameMs: 2000, silenceMs: 45_000 };

/** A board follows a move, after the enemies' turn at the latest. But the mod says nothing of leaving for a menu. */
const QUIET_MS = { afterMove: 20_000, otherwise: 120_000 };

/** In the mod's own autopilot mode a request's type is the decision's name, and an answer would act with no key. */
const AUTOPILOT_TYPES = [...SCREENS.keys(), "combat_action", "reward_screen", "crystal_sphere", "run_config"];

const CONNECTED: LinkStatus = {
  state: "connected",
  text: "Connected. In the game, F6 plays the advised move, Shift+F7 plays whole fights, and whole-run autopilot needs F7. If a fight shows no advice, press F8 twice.",
};
const ON_AUTOPILOT: LinkStatus = {
  state: "fault",
  text: "The mod is in its own autopilot mode, which spirelink does not answer. In the game, press F8.",
};
const CO_OP = "spirelink does not play in co-op.";

class MentorLink implements Link, ConnectionListener {
  readonly #listener: LinkListener;
  readonly #waits: Waits;
  readonly #connection: Connection;
  readonly #adviser: Adviser;
  readonly #fights: Fights;
  readonly #run: RunName;
  readonly #sightings: Sightings;
  #asking = new AbortController();
  #silence: NodeJS.Timeout | undefined;
  /** What the player has been told is unreadable. It is not said again until a fight has been read. */
  readonly #complaints = new Set<"fight" | "screen">();

  constructor(listener: LinkListener, ports: readonly number[], handsBack: boolean, waits: Waits) {
    this.#listener = listener;
    this.#waits = waits;
    this.#adviser = new Adviser(listener, (message) => this.#connection.send(message), handsBack, waits);
    this.#fights = new Fights(listener);
    this.#run = new RunName(listener.sighted, () => this.#connection.send({ action: "list_snapshots" }), waits.nameMs);
    this.#sightings = new Sightings(this.#run);
    this.#connection = new Connection(ports, waits, this);
  }

  async survey(): Promise<Survey> {
    return this.#sightings.survey;
  }

  async close(): Promise<void> {
    this.#connection.close();
    this.#moveOn();
    this.#run.release();
  }

  connected(): void {
    this.#adviser.connected();
    this.#listener.status(CONNECTED);
    this.#listener.heard(Infinity);
  }

  disconnected(status: LinkStatus): void {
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
    else if (type === "snapshots" || type === "snapshot_saved") {
      this.#run.startSeen(heading.run_start_time);
      // A room has been entered, and what is in it has yet to be reported.
      if (heading.post_combat === false) this.#seenIn("unreported");
    } else if (["combat_ended", "game_over", "combat_undone", "snapshot_restored"].includes(type)) {
      this.#moveOn();
      this.#fights.end();
      this.#seenIn(
        type === "combat_ended" ? (victory ? "between" : "over") : type === "game_over" ? "over" : "unreported",
      );
      const envelope = Envelope.safeParse(body).data;
      if (type === "game_over") this.#sightings.runEnded(envelope, victory);
      else if (type !== "combat_ended") this.#sightings.rewound();
      else if (envelope) this.#sightings.fightEnded(envelope, victory === true);
    } else if (AUTOPILOT_TYPES.includes(type)) this.disconnected(ON_AUTOPILOT);
  }

  #seenIn(whereabouts: Whereabouts): void {
    this.#listener.heard(QUIET_MS.otherwise, whereabouts);
  }

  /** Whatever was asked no longer stands. */
  #moveOn(): void {
    clearTimeout(this.#silence);
    this.#asking.abort();
    this.#asking = new AbortController();
  }

  #reported(report: Report): void {
    this.#moveOn();
    const isMove = report.card ?? report.potion ?? report.action === "end_turn";
    this.#listener.heard(isMove ? QUIET_MS.afterMove : QUIET_MS.otherwise);
    this.#fights.reported(report);
    if (report.potion) this.#sightings.drunk(report.potion.id);
    // The mod reports a potion as the player's even when it was our move.
    else if (report.card) this.#adviser.plays.playsOurs = report.action === "ai_play";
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
      this.#run.onceNamed(() => setImmediate(() => signal.aborted || guarded(prompt)));
    });
  }

  #seeFight(request: Request, envelope: Envelope, combat: Combat): () => void {
    this.#listener.status(CONNECTED);
    this.#seenIn("fight");
    this.#complaints.clear();
    this.#sightings.fight(envelope, combat);
    // The mod asks after two seconds even if a card is still resolving, or is about to open a selection.
    if (combat.play_pile?.count)
      return () => this.#adviser.answer(request.heading, { note: "Waiting for the card to finish." });
    const { fight, position } = this.#fights.observe(combat, envelope, this.#adviser.plays.last);
    const refused = this.#adviser.plays.asked(position, performance.now());
    if (refused?.type === "play") this.#listener.refused(fight, refused, "unanswered");
    const { run } = this.#sightings.survey;
    return () => this.#adviser.open({ ...request, run, texts: () => textsOf(envelope, combat) }, fight, combat);
  }

  #seeScreen(request: Request, envelope: Envelope, screen: Screen): () => void {
    this.#listener.status(CONNECTED);
    this.#seenIn(screen.combat ? "fight" : "between");
    this.#sightings.screen(envelope, screen);
    const offer = offerOf(screen, envelope);
    const isSelection = offer.decision?.kind === "cards";
    if (!screen.combat && !isSelection) this.#fights.end();
    const behind =
      isSelection && offer.moves.length > 0
        ? this.#fights.behind(screen, envelope, this.#adviser.plays.last)
        : undefined;
    const { run } = this.#sightings.survey;
    // A page that leads back to itself has changed the run, if nothing else.
    this.#adviser.picks.asked(JSON.stringify([request.floor, screen, envelope.run_state]), performance.now());
    const texts = (): Texts => textsOf(envelope, screen.combat, screen);
    return () => this.#adviser.offer({ ...request, run, texts }, offer, behind);
  }

  #unreadable(heading: Heading, error: unknown): void {
    const inFight = heading.advice_for === "combat_action";
    const versions = plain(`game ${heading.game_version ?? "unknown"}, mod ${heading.mod_version ?? "unknown"}`);
    const text = `spirelink cannot read ${inFight ? "this fight" : "this screen"}, probably because of a version mismatch (${versions}). Update Spire Mentor and spirelink.`;
    const complaint = inFight ? "fight" : "screen";
    if (!this.#complaints.has(complaint))
      this.#listener.problem(`${text} For a report: ${plain(faultOf(error))}.`, inFight);
    this.#complaints.add(complaint);
    if (inFight) this.disconnected({ state: "fault", text });
    this.#adviser.answer(heading, { note: text, hand_back: inFight ? text : undefined });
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
