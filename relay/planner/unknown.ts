// What a fight holds that is in no table.
import {
  CHARACTERS,
  ENCHANTMENTS,
  type Enemy,
  type Fight,
  inOrder,
  isJunk,
  isKnown,
  living,
  MONSTERS,
  moveOf,
  POWERS,
  RELICS,
  title,
} from "../game/index.ts";

export interface Unknown {
  id: string;
  kind: "character" | "card" | "enchantment" | "relic" | "power" | "monster";
}

export function unknownIn(fight: Fight): Unknown[] {
  const { character, hand, relics, player } = fight;
  const enemies = living(fight);
  const of = (kind: Unknown["kind"], ids: readonly string[]): Unknown[] =>
    [...new Set(ids)].map((id) => ({ id, kind }));
  const idsOf = (list: readonly { id: string }[]): string[] => list.map(({ id }) => id);
  return [
    ...of("character", character && !Object.hasOwn(CHARACTERS, character) ? [character] : []),
    ...of("card", idsOf(hand.filter((card) => !isKnown(card)))),
    ...of(
      "enchantment",
      idsOf(hand.flatMap(({ enchantment }) => enchantment ?? [])).filter((id) => !ENCHANTMENTS.has(id)),
    ),
    ...of(
      "relic",
      idsOf(relics).filter((id) => !RELICS.has(id)),
    ),
    ...of(
      "power",
      idsOf([player, ...enemies].flatMap(({ powers }) => powers)).filter((id) => !POWERS.has(id)),
    ),
    ...of(
      "monster",
      idsOf(enemies).filter((id) => !MONSTERS.has(id)),
    ),
  ];
}

export const unknownName = ({ id, kind }: Unknown): string => `${title(id)} (${kind})`;

/** Whether it may change any play. An unknown card matters when it is played or held, and a monster when it moves. */
export const bearsOnAll = ({ kind }: Unknown): boolean => kind !== "card" && kind !== "monster";

/** Whether ending the turn may set off something unknown: a status in the hand, or a move made before another's attack. */
export function endsInUnknown(fight: Fight): boolean {
  const attacks = ({ intents }: Enemy): boolean => intents.some(({ type }) => type === "attack");
  const doesMore = (enemy: Enemy): boolean =>
    !moveOf(enemy) && enemy.intents.some(({ type }) => type === "debuff" || type === "buff");
  const order = inOrder(fight);
  return (
    fight.hand.some((card) => isJunk(card) && !isKnown(card)) ||
    order.some((enemy, at) => doesMore(enemy) && order.slice(at + 1).some(attacks))
  );
}
