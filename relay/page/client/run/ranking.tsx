import type { JSX } from "preact";
import type { Answer } from "../../../game/index.ts";
import type { OptionScene, RankingScene } from "../../screen-scene.ts";
import { Notice } from "../parts/notice.tsx";

/** Absent where a pick would not reach the game. */
export type Picker = ((answer: Answer) => void) | undefined;

/** A longer ranking is folded, but for what is marked and for leaving. */
const MOST_SHOWN = 5;

const listed = (names: string[], type: "conjunction" | "disjunction"): string =>
  new Intl.ListFormat("en-GB", { type }).format(names);
const fullName = ({ name, detail }: OptionScene): string => (detail ? `${name} (${detail})` : name);

function markText({ mark, answer }: OptionScene, { kind, options }: RankingScene): string | undefined {
  if (mark !== "best") return mark && { basket: "Buy too", close: "Close call" }[mark];
  if (options.length === 1) return undefined;
  return answer === "leave" ? "Best" : kind === "shop" ? "Buy first" : kind === "rewards" ? "Take next" : "Best";
}

function Option({ option, screen, pick }: { option: OptionScene; screen: RankingScene; pick: Picker }): JSX.Element {
  const { answer, name, detail, description, reason, mark, count } = option;
  const badge = markText(option, screen);
  const body = (
    <>
      {reason && !screen.whyNot && <span class="rank">{screen.options.indexOf(option) + 1} </span>}
      <span class="name">
        <span>
          <b>{name}</b> {detail && <span class="dim">{detail} </span>}
          {count > 1 && <span class="dim">×{count} </span>}
        </span>
        {badge && <span class="chip">{badge}</span>}
      </span>
      {description && <span class="small dim"> {description}</span>}
      {reason && <span class="why"> {reason}</span>}
    </>
  );
  return (
    <li data-mark={mark}>
      {pick ? (
        <button type="button" class="option" data-heir onClick={() => pick(answer)}>
          {body}
        </button>
      ) : (
        <div class="option">{body}</div>
      )}
    </li>
  );
}

/** `stall` is on show already, and may have said why there is no advice. */
export function Ranking(props: { screen: RankingScene; pick?: Picker; stall?: string }): JSX.Element {
  const { screen, pick, stall } = props;
  const { options, basket, whyNot, unknown } = screen;
  const isShown = ({ mark, answer }: OptionScene, rank: number): boolean =>
    rank < MOST_SHOWN || options.length <= MOST_SHOWN + 2 || mark === "basket" || answer === "leave";
  const folded = options.filter((option, rank) => !isShown(option, rank));
  const rivals = options.filter(({ mark }) => mark === "close").map(fullName);
  const unnamed = unknown.filter((name) => !whyNot?.includes(name));
  const list = (some: OptionScene[]): JSX.Element => (
    <ol class="plain ranking" data-screen={screen.id}>
      {some.map((option) => (
        <Option key={option.answer} {...{ option, screen, pick }} />
      ))}
    </ol>
  );
  return (
    <>
      <Notice kind="warning">{whyNot && !stall?.includes(whyNot) && `No advice here. ${whyNot}`}</Notice>
      <Notice kind="good">
        {basket && `Buy ${listed(basket.names, "conjunction")}: ${basket.total} gold in all.`}
      </Notice>
      {list(options.filter(isShown))}
      {folded.length > 0 && (
        <details>
          <summary>{folded.length} more</summary>
          {list(folded)}
        </details>
      )}
      {rivals.length > 0 && (
        <p>
          A close call: {rivals.length > 3 ? `${rivals.length} others` : listed(rivals, "disjunction")} would do about
          as well.
        </p>
      )}
      <Notice kind="hint">{unnamed.length > 0 && `Unknown to spirelink: ${unnamed.join(", ")}.`}</Notice>
    </>
  );
}
