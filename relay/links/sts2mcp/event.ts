// One event, from page to page. Pages may look alike, so each is read knowing where the last could lead.
import { type EventOption, idOf, RELICS, type Run } from "../../game/index.ts";
import { optionOf, type Page, pagesAfter, pagesOf, type Reading, readPage } from "./event-options.ts";
import { order } from "./orders.ts";
import { type Screen, screen } from "./screen.ts";
import type { Block, Player } from "./wire.ts";

type Event = Block<"event">;
type Shown = Event["options"][number];
type Seen = Reading & { face: string; chosen?: string };

/** An Ancient that our tables lack, or a gift that they do, is still known to give a relic. */
function giftOf({ relic_name = "", option_key }: Shown, id: string | undefined): string | undefined {
  if (option_key && relic_name) return id;
  return RELICS.has(idOf(relic_name)) ? idOf(relic_name) : undefined;
}

export class EventVisit {
  readonly #sawArrival: boolean;
  #last: Seen | undefined;

  /** Without `sawArrival`, the first page seen may be any. */
  constructor(sawArrival: boolean) {
    this.#sawArrival = sawArrival;
  }

  screenOf(shown: Event, run: Run, player: Player): Screen {
    const { event_id: event, event_name: prompt, is_ancient, in_dialogue, options: all } = shown;
    if (in_dialogue) {
      const advance = order({ action: "advance_dialogue" }, { unseen: true });
      const asked = { kind: "event" as const, event, options: [{ id: "CONTINUE" }] };
      return screen(asked, [{ order: advance }], undefined, { prompt });
    }
    const pages = pagesOf(event, run);
    const reading = this.#read(all, pages, run);
    const open = all.filter(
      ({ is_locked, was_chosen, is_enabled }) => !is_locked && !was_chosen && is_enabled !== false,
    );
    const options = open.map((one): EventOption => {
      if (one.is_proceed) return { id: "PROCEED" };
      const id = reading.ids[all.indexOf(one)];
      const option = optionOf(one, id, pages, run, player);
      return is_ancient ? { ...option, relic: option.relic ?? giftOf(one, id) } : option;
    });
    const rows = open.map(({ index, title: name, description }, at) => {
      const note = (): void => {
        reading.chosen = options[at]?.id;
      };
      // The Architect's lines come as options, and the state shows none of them.
      const unseen = event === "THE_ARCHITECT";
      return { name, description, order: order({ action: "choose_event_option", index }, { note, unseen }) };
    });
    const [only, other] = reading.pages;
    return screen({ kind: "event", event, page: other ? undefined : only?.name, options }, rows, undefined, { prompt });
  }

  #read(all: readonly Shown[], pages: readonly Page[], run: Run): Seen {
    const { hp, maxHp, gold } = run;
    const last = this.#last;
    // A page that follows one of the same words differs in what has been paid for it.
    const face = JSON.stringify([hp, maxHp, gold, all.map(({ title, description }) => [title, description])]);
    const isResolving = all.some(({ was_chosen }) => was_chosen) && all.length === last?.ids.length;
    if (last && (last.face === face || isResolving)) return last;
    this.#last = { ...readPage(all, pages, this.#expected(), run), face };
    return this.#last;
  }

  #expected(): string[] {
    if (!this.#last) return this.#sawArrival ? ["INITIAL"] : [];
    const { pages, chosen } = this.#last;
    const taken = pages.flatMap(({ options }) => options).filter(({ id }) => !chosen || id === chosen);
    const next = taken.flatMap(({ steps }) => pagesAfter(steps));
    return next.length > 0 ? next : pages.map(({ name }) => name);
  }
}
