// Runs the links that the player wants, and lets one of them be in command.
import type { LinkChoice } from "../store/preferences.ts";
import {
  LINK_IDS,
  type Link,
  type LinkId,
  type LinkListener,
  type LinkStatus,
  type Prompt,
  type Survey,
  type Traits,
} from "./link.ts";

export interface Line {
  traits: Traits;
  /** It would displace something of the player's, so it is opened only once they have chosen it. */
  needsChoosing?: boolean;
  open(listener: LinkListener): Link | Promise<Link>;
}

/** What the relay hears of the link in command. */
export interface Commanded extends Omit<LinkListener, "status"> {
  commandPassed(to: Traits | undefined): void;
  statusChanged(of: Traits, status: LinkStatus, from: LinkStatus): void;
}

interface OpenLine {
  traits: Traits;
  status: LinkStatus;
  link?: Promise<Link>;
}

export class Switchboard {
  readonly #lines: readonly Line[];
  readonly #relay: Commanded;
  readonly #open = new Map<LinkId, OpenLine>();
  #inCommand: OpenLine | undefined;
  choice: LinkChoice = "auto";

  constructor(lines: readonly Line[], relay: Commanded) {
    this.#lines = lines;
    this.#relay = relay;
  }

  /** The links that are open, in their order of rank. */
  get links(): { traits: Traits; status: LinkStatus; inCommand: boolean }[] {
    return this.#ranked().map((line) => ({
      traits: line.traits,
      status: line.status,
      inCommand: line === this.#inCommand,
    }));
  }

  async choose(choice: LinkChoice): Promise<void> {
    this.choice = choice;
    await this.#run(
      this.#lines.filter(({ traits, needsChoosing }) => (choice === "auto" ? !needsChoosing : traits.id === choice)),
    );
  }

  async survey(): Promise<Survey> {
    return (await this.#inCommand?.link)?.survey() ?? {};
  }

  close(): Promise<void> {
    return this.#run([]);
  }

  async #run(wanted: readonly Line[]): Promise<void> {
    const dropped = this.#ranked().filter((open) => !wanted.some(({ traits }) => traits === open.traits));
    for (const { traits } of dropped) this.#open.delete(traits.id);
    this.#passCommand();
    const opened = wanted
      .filter(({ traits }) => !this.#open.has(traits.id))
      .map(({ traits, open }) => {
        const line: OpenLine = { traits, status: { state: "waiting", text: "Waiting for the game." } };
        this.#open.set(traits.id, line);
        line.link = Promise.resolve(open(this.#listenerFor(line)));
        return line.link;
      });
    await Promise.all([...opened, ...dropped.map(async ({ link }) => (await link)?.close())]);
  }

  #ranked(): OpenLine[] {
    return LINK_IDS.flatMap((id) => this.#open.get(id) ?? []);
  }

  #passCommand(): void {
    const next = this.#ranked().find(({ status }) => status.state === "connected");
    if (next === this.#inCommand) return;
    this.#inCommand = next;
    this.#relay.commandPassed(next?.traits);
  }

  #listenerFor(line: OpenLine): LinkListener {
    const relay = this.#relay;
    const isOpen = (): boolean => this.#open.get(line.traits.id) === line;
    const commands = (): boolean => this.#inCommand === line;
    const heard =
      <Args extends unknown[]>(tell: (...args: Args) => void) =>
      (...args: Args): void =>
        commands() ? tell(...args) : undefined;
    // A prompt that is still held when command passes must not be given a move.
    const answerer =
      <Move>(prompt: Prompt<Move>): Prompt<Move>["answer"] =>
      (reply) =>
        prompt.answer(commands() ? reply : undefined);
    return {
      status: (status) => {
        const from = line.status;
        if (!isOpen() || (status.state === from.state && status.text === from.text)) return;
        line.status = status;
        relay.statusChanged(line.traits, status, from);
        this.#passCommand();
      },
      witnessed: heard(relay.witnessed),
      opened: (opening) => (commands() ? relay.opened({ ...opening, answer: answerer(opening) }) : opening.answer()),
      offered: (choice) => (commands() ? relay.offered({ ...choice, answer: answerer(choice) }) : choice.answer()),
      fightOver: heard(relay.fightOver),
      rejected: heard(relay.rejected),
      refused: heard(relay.refused),
      // A screen that was handed over has nobody else to answer it.
      select: relay.select,
      sighted: heard(relay.sighted),
      problem: (text, unsafe) => {
        if (isOpen() && (commands() || !this.#inCommand)) relay.problem(text, unsafe);
      },
    };
  }
}
