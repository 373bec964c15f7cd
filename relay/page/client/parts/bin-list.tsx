// What can be brought back.
import type { JSX } from "preact";
import type { BinItem } from "../../../../worker/api/bin.ts";
import { binnedText } from "../../../memory/bin-words.ts";
import { ask, useTask } from "../relay.ts";
import { Action } from "./controls.tsx";
import { CHARACTERS } from "./emblem.tsx";
import { Notice } from "./notice.tsx";
import { when } from "./words.ts";

const WHY: Record<BinItem["why"], string> = { deleted: "deleted", replaced: "replaced", refused: "not saved" };

/** `items` are newest first. `all` are those that one press restores, under its label. */
export function BinList(props: {
  items: BinItem[];
  all: { label: string; items: BinItem[] };
  onRestored(items: BinItem[]): unknown;
}): JSX.Element {
  const { items, all, onRestored } = props;
  const task = useTask();
  const restore = (items: BinItem[]) => (): Promise<unknown> => ask("restore", { items }).then(() => onRestored(items));
  return (
    <>
      <Notice kind="problem">{task.error}</Notice>
      {all.items.length > 1 && (
        <div>
          <Action task={task} work={restore(all.items)}>
            {all.label}
          </Action>
        </div>
      )}
      <ul class="plain ruled">
        {items.map((item) => {
          const { id, npc, why, at } = item;
          const text = binnedText(item);
          return (
            <li key={id} class="row">
              <div class="grow">
                <p dir="auto">{text}</p>
                <p class="small dim">
                  {npc ? CHARACTERS[npc].name : "Fights"}, {WHY[why]} {when(at)}
                </p>
              </div>
              <Action task={task} label={`Restore: ${text}`} work={restore([item])}>
                Restore
              </Action>
            </li>
          );
        })}
      </ul>
    </>
  );
}
