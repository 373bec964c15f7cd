// The baseline: the original bridge's policy as its author described it, one card at a time. It is given true block
// and legality, which the original lacked.
import { energyCost, intentDamage, isAttack, isPower, legalPlays, living } from "../../relay/game/index.ts";

export function greedy(fight) {
  const enemies = living(fight);
  const unblocked = Math.max(
    0,
    enemies.reduce((sum, enemy) => sum + intentDamage(fight, enemy), 0) - fight.player.block,
  );
  const longFight = enemies.reduce((sum, enemy) => sum + enemy.hp, 0) > 40;

  function perEnergy(play) {
    const card = fight.hand[play.card];
    const { VULNERABLE = 0, WEAK = 0, POISON = 0 } = card.applies ?? {};
    const damage = isAttack(card) ? card.damage * (typeof card.hits === "number" ? card.hits : 1) : 0;
    const struck = card.target === "all" ? enemies : [fight.enemies[play.target] ?? enemies[0]].filter(Boolean);
    let worth = 0.5 + 2 * (VULNERABLE + WEAK + POISON + card.cards + card.energy);
    for (const enemy of damage > 0 ? struck : []) {
      const threat = intentDamage(fight, enemy);
      worth += Math.min(damage, enemy.hp) + (damage >= enemy.hp + enemy.block ? 30 + threat : threat / 20);
    }
    worth += Math.min(card.block, unblocked) * (unblocked >= fight.player.hp ? 4 : 1.3);
    if (isPower(card)) worth += longFight ? 14 : 1;
    return worth / Math.max(0.5, energyCost(fight, card));
  }

  return legalPlays(fight).sort((a, b) => perEnergy(b) - perEnergy(a))[0] ?? { type: "endTurn" };
}
