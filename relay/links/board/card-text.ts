// Takes a card's live numbers from its text, since patches and enchantments change them. Damage, block and keywords are
// read in English and Chinese, and powers and hits in English alone.
import {
  alter,
  attackHit,
  type Card,
  type Cast,
  type Fight,
  inPlay,
  isAttack,
  isJunk,
  isKnown,
  isPower,
  modifiedBlock,
  newCard,
  newCast,
  newEnemy,
  POWERS,
  rulesOf,
  SeededContext,
} from "../../game/index.ts";
import { fitTally, nearest } from "./fitting.ts";
import { isAimed } from "./live-card.ts";

const baseBehind = (shown: number | undefined, likely: number, displayed: (base: number) => number): number =>
  shown === undefined ? likely : (nearest(likely, (base) => displayed(base) === shown) ?? likely);

const KEYWORDS = /(?<=^|[.。] ?)(Exhaust|Ethereal|Retain|Sly|消耗|虚无|保留|奇巧|(?:Replay |重放)(\d\d?))[.。]/g;

/** An enchantment or another card may have added a keyword. Text that we can read also tells when this copy has none. */
export function withKeywords(card: Card, text: string): Card {
  const plain = /\b(Deal|Gain) \d|造成\d|获得\d/.test(text) ? newCard(card.id, card.upgraded) : card;
  const found = [...text.matchAll(KEYWORDS)];
  const has = (...words: string[]): boolean => found.some(([, word = ""]) => words.includes(word));
  return alter(card, {
    exhaust: card.exhaust || has("Exhaust", "消耗"),
    ethereal: plain.ethereal || has("Ethereal", "虚无"),
    retain: plain.retain || (!card.turnRetain && has("Retain", "保留")),
    sly: plain.sly || (!card.turnSly && has("Sly", "奇巧")),
    replay: Number(found.find(([, , times]) => times)?.[2] ?? plain.replay),
  });
}

/** A text has the player's modifiers in it, and no target's. */
function castAtNobody(fight: Fight, position: number, card: Card): Cast {
  const trial = inPlay(fight, new SeededContext(0, () => []));
  trial.hand = fight.hand.toSpliced(position, 1);
  return newCast(trial, card, undefined);
}

/** A card that counts its hits says how many. That corrects, in place, the fight's tally of what it counts. */
export function readHits(fight: Fight, position: number, card: Card, text: string): void {
  const { hits } = rulesOf(card);
  const shown = /\(Hits (\d{1,3}) times?\b/.exec(text)?.[1];
  if (shown && typeof hits === "function")
    fitTally(fight, () => hits(castAtNobody(fight, position, card)), Number(shown));
}

/** The card at that position of the hand, with the base numbers that its text implies. */
export function withText(fight: Fight, position: number, card: Card, text: string): Card {
  const number = (pattern: RegExp): number | undefined => Number(pattern.exec(text)?.[1]) || undefined;
  const amounts = (verb: string): Map<string, number> =>
    new Map(
      [...text.matchAll(new RegExp(`(?:^|\\. )${verb} (\\d+) ([A-Z][a-z]+)`, "g"))].map(([, n, name = ""]) => [
        name.toUpperCase(),
        Number(n),
      ]),
    );
  const [applied, gained] = [amounts("Apply"), amounts("Gain")];
  const { after, extraDamage, extraBlock } = rulesOf(card);
  const gains =
    card.gains &&
    Object.fromEntries(
      Object.entries(card.gains).map(([id, n]) => [id, gained.get(POWERS.get(id)?.lends?.[0] ?? id) ?? n]),
    );
  const appliesMore = applied.size > 0 && isAimed(card.target) && !after && !card.enchantment;
  const applies = appliesMore ? { ...card.applies, ...Object.fromEntries(applied) } : card.applies;

  const dummyEnemy = newEnemy({ id: "", hp: 1 });
  const cast = { ...castAtNobody(fight, position, card), target: dummyEnemy };
  // Elsewhere the number belongs to a power or a hook, and has no modifiers in it.
  const mayDoEither = !isKnown(card) && !isPower(card) && !isJunk(card);
  const damage = baseBehind(
    mayDoEither || isAttack(card) ? number(/(?:\b[Dd]eals? |造成)(\d+)(?: damage|点伤害)/) : undefined,
    card.damage,
    (base) => attackHit(cast.fight, cast.fight.player, dummyEnemy, base + (extraDamage?.(cast) ?? 0), card).amount,
  );
  const block = baseBehind(
    mayDoEither || card.block > 0 || extraBlock
      ? (gained.get("BLOCK") ?? number(/(?:^|[。 ])获得(\d+)点格挡/))
      : undefined,
    card.block,
    (base) => modifiedBlock(cast.fight, cast.fight.player, base + (extraBlock?.(cast) ?? 0), card),
  );
  const type = mayDoEither && damage > 0 ? "attack" : card.type;
  const hits = mayDoEither ? (number(/ damage (?:to [\w ]+ )?(\d\d?) times/) ?? card.hits) : card.hits;
  return alter(withKeywords(card, text), { type, damage, hits, block, gains, applies });
}
