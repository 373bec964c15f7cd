// Takes a card's live numbers from its text, since patches and enchantments change them. Damage, block and keywords are
// read in English and Chinese, and powers in English alone.
import {
  alter,
  type Card,
  copyFight,
  type Fight,
  gainCardBlock,
  isAttack,
  newCard,
  newCast,
  newEnemy,
  type Scaled,
} from "../../game/index.ts";

/** The base that would be displayed as `shown`: the one nearest to the table's, since rounding makes several fit. */
function baseBehind(shown: number | undefined, table: number, displayed: (base: number) => number): number {
  if (shown === undefined) return table;
  for (let away = 0; away < 500; away++) {
    const base = [table + away, table - away].find((candidate) => displayed(candidate) === shown);
    if (base !== undefined) return base;
  }
  return table;
}

const KEYWORDS = /(?<=^|[.。] ?)(Exhaust|Ethereal|Retain|Sly|消耗|虚无|保留|奇巧|(?:Replay |重放)(\d\d?))[.。]/g;

/** An enchantment or another card may have added a keyword. Text that we can read also tells when this copy has none. */
export function withKeywords(card: Card, text: string): Card {
  const plain = /\b(Deal|Gain) \d|造成\d|获得\d/.test(text) ? newCard(card.id, card.upgraded) : card;
  const found = [...text.matchAll(KEYWORDS)];
  const has = (...words: string[]): boolean => found.some(([, word = ""]) => words.includes(word));
  return alter(card, {
    exhaust: card.exhaust || has("Exhaust", "消耗"),
    ethereal: plain.ethereal || has("Ethereal", "虚无"),
    retain: plain.retain || has("Retain", "保留"),
    sly: plain.sly || has("Sly", "奇巧"),
    replay: Number(found.find(([, , times]) => times)?.[2] ?? plain.replay),
  });
}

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
  const gains = Object.entries(card.rules.gains ?? {}).map(([id, n]): [string, Scaled] => [
    id,
    gained.get(PLAYER_POWERS.get(id)?.lends?.[0] ?? id) ?? n,
  ]);
  const aimed = card.target === "enemy" || card.target === "all";
  const applies =
    aimed && !card.rules.after ? { ...card.rules.applies, ...Object.fromEntries(applied) } : card.rules.applies;

  // The text has the player's modifiers in it, and not the target's.
  const bystander = newEnemy({ id: "", hp: 1 });
  const cast = (): ReturnType<typeof newCast> =>
    newCast({ ...copyFight(fight), hand: fight.hand.toSpliced(position, 1) }, card, bystander);
  // Elsewhere the number belongs to a power or a hook, and has no modifiers in it.
  const hits = card.guessed ? card.rules.type !== "power" : isAttack(card);
  const blocks = card.guessed ? card.rules.type !== "power" : card.block > 0 || card.rules.extraBlock !== undefined;
  const damage = baseBehind(
    hits ? number(/(?:\b[Dd]eals? |造成)(\d+)(?: damage|点伤害)/) : undefined,
    card.damage,
    (base) => playerHitDamage(cast(), base + (card.rules.extraDamage?.(cast()) ?? 0), bystander),
  );
  const block = baseBehind(
    blocks ? (gained.get("BLOCK") ?? number(/(?:^|[。 ])获得(\d+)点格挡/)) : undefined,
    card.block,
    (base) => {
      const trial = cast();
      gainCardBlock(trial, base + (card.rules.extraBlock?.(trial) ?? 0));
      return trial.blocked;
    },
  );
  const type = card.guessed && damage > 0 ? "attack" : card.rules.type;
  return alter(withKeywords(card, text), {
    rules: { ...card.rules, type, gains: Object.fromEntries(gains), applies },
    damage,
    block,
    vulnerable: applied.get("VULNERABLE") ?? card.vulnerable,
    weak: applied.get("WEAK") ?? card.weak,
  });
}
