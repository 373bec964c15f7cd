// One decision of a finished run, beside what spirelink would have chosen.
import type { JSX } from "preact";
import type { ReviewedDecision, ReviewedOption } from "../../../review/reviewed.ts";

const KINDS: Record<ReviewedDecision["kind"], string> = {
  ...{ card_reward: "Card", gift: "Gift", event: "Event", rest: "Rest site" },
  ...{ upgrade: "Upgrade", removal: "Removal", shop: "Bought" },
};

const namesOf = (options: ReviewedOption[]): string => options.map(({ name }) => name).join(", ") || "Nothing";
const takenIn = ({ ranking }: ReviewedDecision): ReviewedOption[] => ranking.filter(({ isTaken }) => isTaken);
const advisedIn = ({ ranking }: ReviewedDecision): ReviewedOption[] => ranking.filter(({ isAdvised }) => isAdvised);

export function InFull({ decision }: { decision: ReviewedDecision }): JSX.Element {
  const { floor, place, kind, hp, maxHp, reason } = decision;
  const taken = takenIn(decision);
  return (
    <li>
      <h4>
        Floor {floor}, {place}{" "}
        <span class="small dim">
          {kind !== "rest" && `${KINDS[kind]}, `}at {hp}/{maxHp}&nbsp;HP
        </span>
      </h4>
      <dl>
        <div>
          <dt class="small dim">You chose</dt>
          <dd>
            <b>{namesOf(taken)}</b> <span>{taken[0]?.reason}</span>
          </dd>
        </div>
        <div class="advised">
          <dt class="small dim">spirelink would have chosen</dt>
          <dd>
            <b>{namesOf(advisedIn(decision))}</b> <span>{reason}</span>
          </dd>
        </div>
      </dl>
    </li>
  );
}

/** It opens on every option, the best first. */
export function InBrief({ decision }: { decision: ReviewedDecision }): JSX.Element {
  const { kind, verdict, ranking, advised, reason } = decision;
  const other = namesOf(advisedIn(decision));
  const beside = {
    same: "Same",
    close: `Close call: ${other}`,
    differs: `spirelink: ${other}`,
    unknown: "Cannot tell",
  };
  return (
    <details class="decision" data-verdict={verdict}>
      <summary>
        {kind !== "rest" && <span class="dim">{KINDS[kind]}: </span>}
        {namesOf(takenIn(decision))} <span class="chip">{beside[verdict]}</span>
      </summary>
      {advised === null && <p class="small dim">{reason}</p>}
      <ol class="small">
        {ranking.map(({ name, reason, isTaken, isAdvised }, at) => (
          <li key={at}>
            <b>{name}</b> {isTaken && <span class="chip">Yours</span>}{" "}
            {isAdvised && <span class="chip gold">spirelink's</span>} <span class="dim">{reason}</span>
          </li>
        ))}
      </ol>
    </details>
  );
}
