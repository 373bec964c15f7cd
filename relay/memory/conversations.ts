// The visits that are held through the relay, by the page or by an MCP client.
import { randomUUID } from "node:crypto";
import * as z from "zod";
import type { RunState } from "../../worker/api/run.ts";
import { type Answer, LINES_PER_VISIT, Line, type Npc, roomVisitId, titleOf } from "../../worker/api/talk.ts";
import { Failure } from "../basics/failure.ts";
import { argument } from "../basics/typed.ts";
import { keepForOffline, reach } from "./account.ts";
import { isDeclined, Unreachable } from "./errors.ts";
import { playersVoice } from "./model/voice.ts";
import { goesOn, isOffering, openVisit, speakerFor } from "./visit.ts";
import type { Watch } from "./watch.ts";
import { awayText, reachOrUseCopy } from "./worker-or-copy.ts";

/** Unless a line is `literal`, a bare number picks a suggestion. */
export type Utterance = { line: string; literal?: boolean } | { acceptDeal: boolean };

/** `to` is what the player said to get this answer. `offline` says why it did not come from the Worker. */
export type Exchange = Answer & { to?: Utterance; at: number; offline?: string };

interface Conversation {
  visitId: string;
  /** It was begun in the character's own room. */
  isInRoom: boolean;
  exchanges: Exchange[];
}

export interface Scene {
  /** Of the latest visit, which may be over. */
  exchanges: Exchange[];
  /** `spent` is a room's one visit, used up. After `none` or `over`, a new visit can begin. */
  state: "none" | "open" | "spent" | "over";
  /** Present while an answer is awaited. */
  waiting?: { to?: Utterance };
  /** Why the last attempt got no answer. */
  setback?: { error: unknown; at: number };
}

/** An answer that is awaited. */
interface Attempt {
  to?: Utterance;
  cancel: AbortController;
  /** The turn that was last sent to the Worker. */
  turnId?: string;
}

const CATCH_UP_MS = 5000;

export class Cancelled extends Failure {}

export class Conversations {
  readonly #dataDir: string;
  readonly #run: () => RunState | undefined;
  readonly #watch: Watch;
  readonly #changed: () => void;
  readonly #latest = new Map<Npc, Conversation>();
  readonly #waiting = new Map<Npc, Attempt>();
  readonly #setbacks = new Map<Npc, Scene["setback"]>();

  constructor(dataDir: string, run: () => RunState | undefined, watch: Watch, changed: () => void) {
    this.#dataDir = dataDir;
    this.#run = run;
    this.#watch = watch;
    this.#changed = changed;
  }

  /** It asks nothing of the Worker or a model. */
  scene(npc: Npc): Scene {
    const { exchanges = [], visitId, isInRoom } = this.#latest.get(npc) ?? {};
    const [last, waiting] = [exchanges.at(-1), this.#waiting.get(npc)];
    const isThere = roomVisitId(npc, this.#run()) === (isInRoom ? visitId : undefined);
    const state = !last ? "none" : !isThere ? "over" : goesOn(last) ? "open" : isInRoom ? "spent" : "over";
    return { exchanges, state, waiting: waiting && { to: waiting.to }, setback: this.#setbacks.get(npc) };
  }

  /** How many lines would follow a greeting now. A room's visit may have begun in a terminal, or before a restart. */
  async linesAhead(npc: Npc, signal?: AbortSignal): Promise<number> {
    const [dataDir, visitId] = [this.#dataDir, roomVisitId(npc, this.#run())];
    if (!visitId) return LINES_PER_VISIT;
    const client = await reachOrUseCopy({ dataDir, signal });
    const latest = await openVisit(dataDir, client, npc, "scripted", { visitId, watch: this.#watch }).latest();
    return latest?.reply.linesLeft ?? LINES_PER_VISIT;
  }

  /** After its lines have been changed in the account. A visit in the character's room resumes from there. */
  drop(npc: Npc): void {
    this.#latest.delete(npc);
    this.#changed();
  }

  cancel(npc: Npc): void {
    this.#waiting.get(npc)?.cancel.abort();
  }

  /** Gives the new answers: the greeting if a visit had to be begun, then the reply. */
  async speak(npc: Npc, utterance?: Utterance): Promise<Exchange[]> {
    const to = utterance && "line" in utterance ? { ...utterance, line: argument(Line, utterance.line) } : utterance;
    const { exchanges, state, waiting } = this.scene(npc);
    const last = state === "open" || state === "spent" ? exchanges.at(-1) : undefined;
    if (waiting) throw new Failure(`${titleOf(npc)} has not answered yet.`);
    if (to && "acceptDeal" in to && !(last && isOffering(last))) throw new Failure("There is no open offer to answer.");
    if (last && !to) return [{ ...last, resumed: true }];

    const attempt: Attempt = { to, cancel: new AbortController() };
    this.#waiting.set(npc, attempt);
    this.#setbacks.delete(npc);
    this.#changed();
    try {
      return await this.#exchange(npc, last && this.#latest.get(npc), attempt);
    } catch (error) {
      const { aborted } = attempt.cancel.signal;
      const hasMovedOn =
        (aborted || !(error instanceof Unreachable)) && (await this.#catchUp(npc, attempt).catch(() => false));
      const setback = aborted ? new Cancelled("Cancelled. No line was spent.") : error;
      if (!(aborted && hasMovedOn)) this.#setbacks.set(npc, { error: setback, at: Date.now() });
      throw setback;
    } finally {
      if (this.#waiting.get(npc) === attempt) this.#waiting.delete(npc);
      this.#changed();
    }
  }

  /** The Worker and the model are looked up for each line, so a change in the settings holds from the next. */
  async #exchange(npc: Npc, open: Conversation | undefined, attempt: Attempt): Promise<Exchange[]> {
    const [dataDir, { to }, { signal }] = [this.#dataDir, attempt, attempt.cancel];
    const own = await playersVoice(dataDir, process.env, signal);
    const client = await reachOrUseCopy({ dataDir, signal });
    const room = roomVisitId(npc, this.#run());
    const conversation = open ?? { visitId: room ?? randomUUID(), isInRoom: room !== undefined, exchanges: [] };
    const { visitId, exchanges } = conversation;
    const visit = openVisit(dataDir, client, npc, speakerFor(client, own), { visitId, watch: this.#watch });
    const known = exchanges.length;
    function say(line?: string, literal?: boolean): Promise<Answer> {
      attempt.turnId = randomUUID();
      return visit.speak(line, { id: attempt.turnId, literal });
    }
    const circumstances = () => ({ at: Date.now(), offline: client.away && awayText(client.away) });
    if (!open) {
      exchanges.push({ ...(await say()), ...circumstances() });
      this.#latest.set(npc, conversation);
      this.#changed();
    }
    if (!to) return exchanges.slice(known);
    try {
      const answer = await ("line" in to ? say(to.line, to.literal) : visit.answerDeal(to.acceptDeal));
      exchanges.push({ ...answer, to, ...circumstances() });
      this.#waiting.delete(npc);
      this.#changed();
      if (!goesOn(answer)) await keepForOffline(client.online);
      return exchanges.slice(known);
    } catch (error) {
      // Memories now live somewhere that has not heard of this visit.
      if (open && isDeclined(error, "not_greeted")) return this.#exchange(npc, undefined, attempt);
      throw error;
    }
  }

  /** The visit may have moved on all the same: Cancel came too late, or `spirelink talk` spoke in this room. */
  async #catchUp(npc: Npc, { to, turnId, cancel }: Attempt): Promise<boolean> {
    const [dataDir, { visitId, exchanges = [] } = {}] = [this.#dataDir, this.#latest.get(npc)];
    const last = to && exchanges.at(-1);
    const client = await reach({ dataDir, signal: AbortSignal.timeout(CATCH_UP_MS) });
    if (cancel.signal.aborted && turnId) await client.call("/turns/withdraw", z.object({}), { id: turnId });
    const latest =
      last && (await openVisit(dataDir, client, npc, "scripted", { visitId, watch: this.#watch }).latest());
    if (!last || !latest) return false;
    const { reply, line } = latest;
    const isNewLine = reply.linesLeft !== last.reply.linesLeft;
    if (!isNewLine && reply.deal?.status === last.reply.deal?.status) return false;
    const news = isNewLine
      ? { to: line === undefined ? undefined : { line } }
      : { line: undefined, reply: { ...reply, text: "" } };
    exchanges.push({ ...latest, ...news, resumed: false, at: Date.now() });
    return true;
  }
}
