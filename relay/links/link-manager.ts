// Runs the links that the player wants, and lets one of them be in command.

import { type Clock, Contact } from "./contact.ts";
import {
  LINK_IDS,
  type Link,
  type LinkChoice,
  type LinkId,
  type LinkListener,
  type LinkStatus,
  type Prompt,
  type Survey,
  type Traits,
} from "./link.ts";

export interface LinkKind {
  traits: Traits;
  /** It would displace something of the player's, so it is opened only once they have chosen it. */
  needsChoosing?: boolean;
  /** Why it cannot be opened. */
  whyOff?: string;
  open(listener: LinkListener): Link | Promise<Link>;
}

/** A link that an option has turned off. It may have been chosen earlier, and then says why nothing connects. */
export function turnedOff({ traits }: LinkKind, option: string): LinkKind {
  const whyOff = `spirelink was started with ${option} off, so it does not look for ${traits.name}. Start it without that, or choose another mod.`;
  return {
    ...{ traits, whyOff, needsChoosing: true },
    open(listener) {
      listener.status({ state: "fault", text: whyOff });
      return { survey: async () => ({}), close: async () => {} };
    },
  };
}

/** What the relay hears of the link in command. */
export interface Commanded extends Omit<LinkListener, "status" | "heard"> {
  contactChanged(): void;
  commandPassed(to: Traits | undefined): void;
  statusChanged(of: Traits, status: LinkStatus, from: LinkStatus): void;
}

interface OpenLink {
  traits: Traits;
  status: LinkStatus;
  contact: Contact;
  link?: Promise<Link>;
}

export class LinkManager {
  readonly #kinds: readonly LinkKind[];
  readonly #relay: Commanded;
  readonly #clock: Clock;
  readonly #open = new Map<LinkId, OpenLink>();
  #inCommand: OpenLink | undefined;
  choice: LinkChoice = "auto";

  constructor(kinds: readonly LinkKind[], relay: Commanded, clock: Clock) {
    this.#kinds = kinds;
    this.#relay = relay;
    this.#clock = clock;
  }

  /** The links that are open, in their order of rank. */
  get links(): { traits: Traits; status: LinkStatus; contact: Contact; inCommand: boolean }[] {
    return this.#ranked().map((entry) => ({
      traits: entry.traits,
      status: entry.status,
      contact: entry.contact,
      inCommand: entry === this.#inCommand,
    }));
  }

  whyOff(choice: LinkChoice): string | undefined {
    return this.#kinds.find(({ traits }) => traits.id === choice)?.whyOff;
  }

  async choose(choice: LinkChoice): Promise<void> {
    this.choice = choice;
    await this.#run(
      this.#kinds.filter(({ traits, needsChoosing }) => (choice === "auto" ? !needsChoosing : traits.id === choice)),
    );
  }

  async survey(): Promise<Survey> {
    return (await this.#inCommand?.link)?.survey() ?? {};
  }

  close(): Promise<void> {
    return this.#run([]);
  }

  async #run(wanted: readonly LinkKind[]): Promise<void> {
    const dropped = this.#ranked().filter((open) => !wanted.some(({ traits }) => traits === open.traits));
    for (const { traits } of dropped) this.#open.delete(traits.id);
    this.#passCommand();
    const opened = wanted
      .filter(({ traits }) => !this.#open.has(traits.id))
      .map(({ traits, open }) => {
        const contact = new Contact(this.#clock, this.#relay.contactChanged);
        const entry: OpenLink = { traits, contact, status: { state: "waiting", text: "Waiting for the game." } };
        this.#open.set(traits.id, entry);
        entry.link = Promise.resolve(open(this.#listenerFor(entry)));
        return entry.link;
      });
    await Promise.all([...opened, ...dropped.map(async ({ link }) => (await link)?.close())]);
  }

  #ranked(): OpenLink[] {
    return LINK_IDS.flatMap((id) => this.#open.get(id) ?? []);
  }

  #passCommand(): void {
    const next = this.#ranked().find(({ status }) => status.state === "connected");
    if (next === this.#inCommand) return;
    this.#inCommand = next;
    this.#relay.commandPassed(next?.traits);
  }

  #listenerFor(entry: OpenLink): LinkListener {
    const relay = this.#relay;
    const isOpen = (): boolean => this.#open.get(entry.traits.id) === entry;
    const commands = (): boolean => this.#inCommand === entry;
    const forwarded =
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
        const from = entry.status;
        if (!isOpen() || (status.state === from.state && status.text === from.text)) return;
        entry.status = status;
        if (status.state !== "connected") entry.contact.lost();
        relay.statusChanged(entry.traits, status, from);
        this.#passCommand();
      },
      heard: (quietAfterMs, whereabouts) => entry.contact.heard(quietAfterMs, whereabouts),
      witnessed: forwarded(relay.witnessed),
      opened: (opening) => (commands() ? relay.opened({ ...opening, answer: answerer(opening) }) : opening.answer()),
      offered: (choice) => (commands() ? relay.offered({ ...choice, answer: answerer(choice) }) : choice.answer()),
      fightOver: forwarded(relay.fightOver),
      rejected: forwarded(relay.rejected),
      refused: forwarded(relay.refused),
      // A screen that was handed over has nobody else to answer it.
      select: relay.select,
      sighted: forwarded(relay.sighted),
      problem: (text, unsafe) => {
        if (isOpen() && (commands() || !this.#inCommand)) relay.problem(text, unsafe);
      },
    };
  }
}
