// The advice on a screen as the mod draws it: rings, a ranked list and a route. None of it is ever played.

import type { Answer } from "../../game/index.ts";
import type { RunAdvice } from "../../planner/run/advice.ts";
import { ROOM_WORDS } from "../between-fights.ts";
import { moveFor, type Offer } from "./screens.ts";
import { inert } from "./text.ts";
import type { Advice, Mark } from "./wire.ts";

/** The label is only displayed, so it need not be the one that the mod checks a pick against. */
function markOf(offer: Offer, answer: Answer, reason?: string): Mark[] {
  const { decision, labels } = offer;
  const move = moveFor(offer, answer);
  if (!move) return [];
  const at = answer === "leave" ? -1 : answer;
  const room = decision?.kind === "map" ? decision.options[at] : undefined;
  const name = room ? ROOM_WORDS[room.type] : labels.options[at]?.name || move.label;
  const label = inert(reason ? `${name}: ${reason}` : name);
  return [{ ...move, label, ...(room && { col: room.column, row: room.row }) }];
}

/** For a pick that has no ranking behind it, as in a fight. */
export const pickMarks = (offer: Offer, pick: Answer): Pick<Advice, "options"> => ({
  options: markOf(offer, pick).map((mark) => ({ ...mark, is_best: true })),
});

export function adviceMarks(
  offer: Offer,
  { move, ranking, basket, route }: RunAdvice,
): Pick<Advice, "options" | "path"> {
  // With nothing to advise, the shares would only mislead.
  if (move === undefined) return {};
  const options = ranking.flatMap(({ answer, share, isClose, reason }) =>
    markOf(offer, answer, ranking.length > 1 ? reason : undefined).map((mark) => ({
      ...mark,
      is_best: answer === move,
      in_band: answer !== move && (isClose || basket.some((ware) => ware === answer)),
      visit_share: Number(share.toFixed(3)),
    })),
  );
  if (offer.decision?.kind !== "map") return { options };
  const path = route.map(({ column: col, row, type, hp }, hop) => ({ col, row, type: ROOM_WORDS[type], hop, hp }));
  return { options, path };
}
