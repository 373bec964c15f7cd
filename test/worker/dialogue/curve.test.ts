import { expect, test } from "vitest";
import { redrawCurve } from "../../../worker/dialogue/curve.ts";

const KINDS = { room: "room_entered", fight: "fight_started", won: "fight_won", buy: "purchase", end: "run_ended" };

/** Each event is its floor, kind and HP. Act 2 begins on floor 18. */
function curveAfter(events, hasFloors = true) {
  const trail = events.split(", ").map((event, step) => {
    const [floor, kind, hp] = event.split(" ");
    return {
      step,
      kind: KINDS[kind],
      hp: Number(hp),
      act: floor < 18 ? 1 : 2,
      floor: hasFloors ? Number(floor) : undefined,
    };
  });
  const run = { trail };
  redrawCurve(run);
  return run.curve.flatMap(({ hp }) => hp);
}

test.each([true, false])("a room with no fight has the HP with which it was left (floors: %s)", (hasFloors) => {
  const played =
    "1 room 80, 2 fight 80, 2 won 76, 3 fight 76, 3 won 15, 4 room 15, 5 room 39, 6 room 5, 7 fight 29, 7 won 26";
  expect(curveAfter(played, hasFloors)).toEqual([80, 76, 15, 39, 5, 29, 26]);
});

test.each([
  ["a shop's last purchase is not its end", "2 room 40, 2 buy 40, 3 room 70", [70, 70]],
  ["healing on entry is not the fight's before it", "2 fight 50, 2 won 40, 3 room 55", [40, 55]],
  ["floors that were not seen say nothing of the room before them", "2 room 40, 6 room 10", [40, 10]],
  ["an Ancient's healing stays in its own act", "17 fight 30, 18 room 70", [30, 70]],
  ["a death in an event ends at 0", "2 room 9, 2 end 0", [0]],
])("%s", (_name, events, curve) => expect(curveAfter(events)).toEqual(curve));
