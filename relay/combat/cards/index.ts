// Finds a card's rules, and lays the game's live numbers over them.
import { alter, buildCard, type Card, type CardNumbers, type CardRules, isJunk, isSkill } from "../card.ts";
import { colourless, eventCards } from "./colourless.ts";
import { coop } from "./coop.ts";
import { defect } from "./defect.ts";
import { ironclad } from "./ironclad.ts";
import { curses, statuses } from "./junk.ts";
import { necrobinder } from "./necrobinder.ts";
import { regent } from "./regent.ts";
import { silent } from "./silent.ts";
import { tokens } from "./tokens.ts";

/** The version of the game that the tables follow. */
export const GAME_VERSION = "v0.111.1";

type Pool = Readonly<Record<string, CardRules>>;

// A function, because the tables import this file in turn and may not be ready while it loads.
export const pools = (): Readonly<Record<string, Pool>> => ({
  IRONCLAD: ironclad,
  SILENT: silent,
  DEFECT: defect,
  NECROBINDER: necrobinder,
  REGENT: regent,
  COLORLESS: colourless,
  EVENT: eventCards,
  TOKEN: tokens,
  STATUS: statuses,
  CURSE: curses,
  COOP: coop,
});

let table: ReadonlyMap<string, readonly [base: Card, upgraded: Card]> | undefined;

function tableCard(id: string, upgraded: boolean): Card | undefined {
  table ??= new Map(
    Object.values(pools())
      .flatMap((pool) => Object.entries(pool))
      .map(([key, rules]) => [key, [buildCard(key, rules, false), buildCard(key, rules, true)]]),
  );
  return table.get(id)?.[upgraded ? 1 : 0];
}

/** With no table row and no live numbers, a cheap aimed card is the guess that the game is likeliest to accept. */
const BLIND_GUESS: CardNumbers = {
  cost: 1,
  target: "enemy",
  damage: 0,
  block: 0,
  cards: 0,
  energy: 0,
  vulnerable: 0,
  weak: 0,
};

function guessRules(live: CardNumbers): CardRules {
  const { cost, target, damage, block, vulnerable, weak } = live;
  // Unplayable cards show a cost of 0, and only statuses and curses have no target.
  if (target === "none") return { type: "status", damage, whenHeld: damage > 0 ? statuses.BURN.whenHeld : undefined };
  const aimed = target === "enemy" || target === "all" || target === "random";
  const numbersSayAll = (aimed && damage > 0) || block > 0;
  return {
    type: aimed && damage > 0 ? "attack" : "skill",
    cost,
    target,
    damage,
    block,
    hits: cost === "X" ? "X" : 1,
    applies: aimed ? { WEAK: weak, VULNERABLE: vulnerable } : undefined,
    // Its card and energy numbers need not be a draw or a gain, so no plan counts on them.
    after: ({ fight, energySpent }) => {
      fight.hunch += (numbersSayAll ? 0 : 1 + 4 * energySpent) + Math.min(3, live.cards + live.energy);
    },
    usually: { damage: numbersSayAll ? 0 : 5 },
  };
}

/** A card by the tables, or by `live` wherever that has a number. */
export function newCard(id: string, upgraded = false, live?: CardNumbers): Card {
  const row = tableCard(id, upgraded);
  // A skill that the game aims and gives damage has been reworked, and its row no longer describes it.
  const reworked = row && live && isSkill(row) && row.damage === 0 && live.damage > 0 && live.target !== row.target;
  const card = reworked ? undefined : row;
  if (!card)
    return alter(buildCard(id, guessRules(live ?? BLIND_GUESS), upgraded), { guessed: true, live: live !== undefined });
  if (!live) return card;
  // A 0 means that the game keeps the number under another name. A number that the table has no use for is ignored.
  const pick = (field: "cards" | "energy" | "vulnerable" | "weak"): number =>
    (card[field] && live[field]) || card[field];
  const takesBlock = card.block > 0 || (card.rules.type !== "power" && !isJunk(card) && !card.rules.extraBlock);
  return alter(card, {
    live: true,
    cost: live.cost,
    target: isJunk(card) ? card.target : live.target,
    damage: live.damage || card.damage,
    block: (takesBlock && live.block) || card.block,
    cards: pick("cards"),
    energy: pick("energy"),
    vulnerable: pick("vulnerable"),
    weak: pick("weak"),
  });
}

const STARTERS = /^(STRIKE_|DEFEND_|(BASH|NEUTRALIZE|SURVIVOR|ZAP|DUALCAST|BODYGUARD|UNLEASH|FALLING_STAR|VENERATE)$)/;

/** What a random card from the pool may be. An unknown character is given colourless cards. */
export function randomCardIds(pool: string | undefined): string[] {
  return Object.keys(pools()[pool ?? ""] ?? colourless).filter((id) => !STARTERS.test(id));
}

export const isColourless = (card: Card): boolean => card.id in colourless || card.id in tokens;

/** The character whose cards are commonest among these. */
export function characterOf(ids: readonly string[]): string | undefined {
  const basic = ids.map((id) => /^(?:STRIKE|DEFEND)_([A-Z]+)$/.exec(id)?.[1]).find(Boolean);
  if (basic) return basic;
  const shares = Object.entries(pools())
    .slice(0, 5)
    .map(([name, pool]) => ({ name, count: ids.filter((id) => id in pool).length }));
  const [commonest] = shares.sort((a, b) => b.count - a.count);
  return commonest?.count ? commonest.name : undefined;
}
