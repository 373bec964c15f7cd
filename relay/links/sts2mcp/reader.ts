// Reads the state, and says how the connection stands.
import { faultOf } from "../faults.ts";
import type { LinkListener } from "../link.ts";
import { GET_A_BUILD, TOO_OLD } from "./builds.ts";
import { type Answer, type Client, MOST_BYTES } from "./client.ts";
import { PACES } from "./paces.ts";
import { LOCKED, NO_MOD } from "./probe.ts";
import { isOutdated, State, Verdict } from "./wire.ts";

export const CO_OP = "This is a co-op run, in which spirelink gives advice and never acts.";
const SILENT = "The game is not answering. If it is frozen, restart it.";
const FAILURES_IN_A_FAULT = 3;

export const mismatch = (what: string, detail: string): string =>
  `Version mismatch: the mod answers but cannot ${what}, as happens after the game updates. ${GET_A_BUILD} (${detail.slice(0, 200)})`;

export function errorIn({ status, body }: Answer): string {
  if (status === "too large") return `an answer of over ${MOST_BYTES >> 20} MB`;
  return Verdict.parse(body).error ?? `HTTP ${status}`;
}

/** No state: for a moment, for too long, from a build that is too old, or because the game is closed. */
export type Lapse = "blip" | "fault" | "outdated" | "absent";

export class Reader {
  coOp = false;
  readonly #client: Client;
  readonly #listener: Pick<LinkListener, "status" | "problem">;
  #isOutdated = false;
  #failing: { since: number; times: number; told: boolean } | undefined;

  constructor(client: Client, listener: Pick<LinkListener, "status" | "problem">) {
    this.#client = client;
    this.#listener = listener;
  }

  async read(): Promise<State | Lapse> {
    let answer = await this.#get();
    // Each route is closed while the other is open.
    if (answer.status === 409) {
      this.coOp = !this.coOp;
      answer = await this.#get();
    }
    const { status, body } = answer;
    if (status === "absent") return this.#stop("absent", "waiting", NO_MOD);
    if (status === 401 || status === 403) return this.#stop("fault", "fault", LOCKED);
    // One fork answers 503 for a game that draws no frame.
    if (status === "silent" || status === 503)
      return this.#persists() ? this.#stop("fault", "waiting", SILENT) : "blip";
    if (status === 409 || (this.coOp && status !== 200))
      return this.#persists() ? this.#stop("fault", "waiting", "spirelink cannot follow this co-op run.") : "blip";
    if (status !== 200) return this.#unreadable(errorIn(answer));
    // Such a build's menus look like any other's.
    if (isOutdated(body) || (this.#isOutdated && !Object(body).player)) return this.#outdated();
    const { data, error } = State.safeParse(body);
    if (!data) return this.#unreadable(faultOf(error));
    [this.#failing, this.#isOutdated] = [undefined, false];
    this.#listener.status({ state: "connected", text: this.coOp ? CO_OP : "Connected." });
    return data;
  }

  #get(): Promise<Answer> {
    return this.#client.get(this.coOp ? "/api/v1/multiplayer" : "/api/v1/singleplayer");
  }

  #persists(): boolean {
    const now = performance.now();
    this.#failing ??= { since: now, times: 0, told: false };
    return ++this.#failing.times >= FAILURES_IN_A_FAULT && now - this.#failing.since >= PACES.failing;
  }

  #unreadable(detail: string): Lapse {
    if (!this.#persists() || !this.#failing) return "blip";
    if (!this.#failing.told) {
      this.#listener.problem("The game cannot be read, because of a version mismatch with STS2MCP.", true);
      this.#listener.status({ state: "fault", text: mismatch("read the game", detail) });
    }
    this.#failing.told = true;
    return "fault";
  }

  #outdated(): Lapse {
    if (!this.#isOutdated) this.#listener.problem("The game cannot be read, because STS2MCP is too old.", true);
    this.#isOutdated = true;
    return this.#stop("outdated", "fault", `${TOO_OLD} ${GET_A_BUILD}`);
  }

  #stop(lapse: Lapse, state: "waiting" | "fault", text: string): Lapse {
    if (lapse === "absent") [this.#failing, this.#isOutdated] = [undefined, false];
    else if (this.#failing) this.#failing.told = false;
    this.#listener.status({ state, text });
    return lapse;
  }
}
