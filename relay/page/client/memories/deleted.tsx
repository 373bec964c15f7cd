import type { JSX } from "preact";
import { BIN_DAYS } from "../../../../worker/api/limits.ts";
import type { Standing } from "../../calls/talk.ts";
import { BinList } from "../parts/bin-list.tsx";
import { Notice } from "../parts/notice.tsx";
import { useAsked } from "../relay.ts";

export function Deleted({ standing }: { standing: Standing | undefined }): JSX.Element {
  const { value: items, error, reload } = useAsked("listBin", {}, standing);
  if (!items) return <Notice kind="problem">{error}</Notice>;
  const deleted = items.filter(({ why, note }) => why === "deleted" && note);
  return (
    <section class="panel" aria-label="Recently deleted" data-keeps-focus>
      <h3 data-heir>Recently deleted</h3>
      <p class="small dim">
        Notes, cards, lines and epilogues that were deleted or replaced on any of your machines, and all that a
        character was made to forget, are kept here for {BIN_DAYS} days.
      </p>
      {items.length === 0 && <p>There is nothing to restore.</p>}
      <BinList items={items} all={{ label: "Restore every deleted note", items: deleted }} onRestored={reload} />
    </section>
  );
}
