import type { JSX } from "preact";
import { titleOf } from "../../../../worker/api/title.ts";
import type { Answer } from "../../../game/index.ts";
import type { Snapshot } from "../../snapshot.ts";
import { Notice } from "../parts/notice.tsx";
import { ask, useTask } from "../relay.ts";

/** An open screen on which the planner has a suggestion. The others are best answered in the game. */
export function Screen({ screen }: { screen: NonNullable<Snapshot["screen"]> }): JSX.Element | null {
  const { error, run } = useTask();
  const { prompt, options, finish, suggested, takesPicks } = screen;
  if (suggested === undefined) return null;
  const picks: [Answer, string][] = [
    ...options.entries(),
    ...(finish ? [["leave", titleOf(finish)] as [Answer, string]] : []),
  ];
  const pick = (at: Answer, option: string): Promise<void> => run(() => ask("pick", { pick: at, option }));
  return (
    <section class="panel" aria-label="Open screen">
      <h2>{prompt ?? "Choose a card"}</h2>
      <p class="small dim">spirelink would pick the one in gold.{takesPicks ? "" : " Choose in the game."}</p>
      <div class="row">
        {picks
          .filter(
            ([at, words]) => at === suggested || (takesPicks && picks.find((other) => other[1] === words)?.[0] === at),
          )
          .map(([at, words]) => (
            <button
              key={at}
              type="button"
              class={at === suggested ? "primary" : undefined}
              onClick={() => takesPicks && pick(at, words)}
            >
              {words}
            </button>
          ))}
      </div>
      <Notice kind="problem">{error}</Notice>
    </section>
  );
}
