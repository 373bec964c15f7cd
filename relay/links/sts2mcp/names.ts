// The mod gives the character, and the cards in a pile, only by their names in the game's language.

import { join } from "node:path";
import * as z from "zod";
import { readRecord, writeRecord } from "../../basics/files/records.ts";
import { TaskQueue } from "../../basics/task-queue.ts";
import { idOf, isKnown, newCard, withoutUpgrade } from "../../game/index.ts";
import { UNSEEN } from "../board/board.ts";
import { Id } from "../fields.ts";
import { type State, shopIn } from "./wire.ts";

const STARTING_RELICS = new Map(
  Object.entries({
    IRONCLAD: ["BURNING_BLOOD", "BLACK_BLOOD"],
    SILENT: ["RING_OF_THE_SNAKE", "RING_OF_THE_DRAKE"],
    DEFECT: ["CRACKED_CORE", "INFUSED_CORE"],
    NECROBINDER: ["BOUND_PHYLACTERY", "PHYLACTERY_UNBOUND"],
    REGENT: ["DIVINE_RIGHT", "DIVINE_DESTINY"],
  }).flatMap(([character, relics]) => relics.map((relic) => [relic, character])),
);
const BASIC = /^(STRIKE|DEFEND)(?:_([A-Z]+))?$/;
const MOST_NAMES = 5000;

export class Names {
  character: string | undefined;
  #title: string | undefined;
  #ids = new Map<string, string>();
  #file: string | undefined;
  readonly #writes = new TaskQueue();

  /** Keeps the names across restarts. They can be learned again, so a file that fails is no fault. */
  async keepIn(dataDir: string): Promise<this> {
    this.#file = join(dataDir, "card-names.json");
    this.#ids = new Map(await readRecord(this.#file, z.array(z.tuple([z.string(), Id]))).catch(() => []));
    return this;
  }

  flush(): Promise<void> {
    return this.#writes.finished();
  }

  /** From every card that the state shows with its id. */
  learn(state: State): void {
    const { player, card_select, card_reward, bundle_select } = state;
    if (!player) return;
    const hand = player.hand ?? [];
    const met = [
      ...hand,
      ...(player.deck ?? []),
      ...(card_select?.cards ?? []),
      ...(card_reward?.cards ?? []),
      ...(bundle_select?.bundles.flatMap(({ cards }) => cards) ?? []),
      ...(shopIn(state)?.items.map(({ card_id: id, card_name: name }) => ({ id, name })) ?? []),
    ];
    const [{ size }, file] = [this.#ids, this.#file];
    for (const { id, name } of met)
      if (id && name && this.#ids.size < MOST_NAMES) this.#ids.set(withoutUpgrade(name), id);
    if (file && this.#ids.size > size) this.#writes.add(() => writeRecord(file, [...this.#ids])).catch(() => {});

    this.character =
      player.character_id ||
      STARTING_RELICS.get(player.relics[0]?.id ?? "") ||
      (player.character === this.#title && this.character) ||
      hand.map(({ id }) => BASIC.exec(id)?.[2]).find(Boolean);
    this.#title = player.character;
  }

  card(name = ""): { id: string; upgraded: boolean } {
    const bare = withoutUpgrade(name);
    const spelled = idOf(bare);
    const learned = this.#ids.get(bare);
    // Every character's Strike has the same name.
    const basic = this.character && BASIC.exec(learned ?? spelled)?.[1];
    const guess = basic ? `${basic}_${this.character}` : (learned ?? spelled);
    return { id: learned || isKnown(newCard(guess)) ? guess : UNSEEN, upgraded: bare !== name };
  }
}
