// The Crystal Sphere's board. Each divination has one answer here: the 3 by 3 square that looks best.
import { order } from "./orders.ts";
import { exitIf, type Screen, screen } from "./screen.ts";
import type { Block } from "./wire.ts";

type Sphere = Block<"crystal_sphere">;
type Cell = Sphere["clickable_cells"][number];

/** Beside one covered cell. An item counts only once all of it is uncovered, and so does the curse. */
const WORTH = { partOfPrize: 2, prize: 12, curse: -100 };

function worthOf(centre: Cell, { clickable_cells: covered, revealed_items }: Sphere): number {
  const isUncovered = ({ x, y }: Cell): boolean => Math.abs(x - centre.x) <= 1 && Math.abs(y - centre.y) <= 1;
  const ofItems = revealed_items.map(({ x: left, y: top, width, height, is_good }) => {
    const rest = covered.filter(({ x, y }) => x >= left && x < left + width && y >= top && y < top + height);
    const shown = rest.filter(isUncovered).length;
    if (shown > 0 && shown === rest.length) return is_good ? WORTH.prize : WORTH.curse;
    return is_good ? WORTH.partOfPrize * shown : 0;
  });
  return ofItems.reduce((sum, worth) => sum + worth, covered.filter(isUncovered).length);
}

export function crystalSphere(sphere: Sphere): Screen {
  const { clickable_cells, can_proceed, tool, can_use_big_tool, divinations_left_text: left = "" } = sphere;
  const isOver = can_proceed || /\d+/.exec(left)?.[0] === "0";
  const best = (isOver ? [] : clickable_cells)
    .map((cell) => ({ ...cell, worth: worthOf(cell, sphere) }))
    .sort((a, b) => b.worth - a.worth)
    .slice(0, 1);
  return screen(
    { kind: "event", event: "CRYSTAL_SPHERE", options: best.map(({ x, y }) => ({ id: `REVEAL_${x},${y}` })) },
    best.map(({ x, y }) => {
      const click = order({ action: "crystal_sphere_click_cell", x, y });
      const withBigTool = order(
        { action: "crystal_sphere_set_tool", tool: "big" },
        { next: (now) => (now.crystal_sphere?.tool === "big" ? click : undefined) },
      );
      return { name: `Reveal ${x},${y}`, order: can_use_big_tool && tool !== "big" ? withBigTool : click };
    }),
    exitIf(can_proceed, "proceed", "crystal_sphere_proceed"),
  );
}
