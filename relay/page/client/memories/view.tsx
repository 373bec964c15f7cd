import type { JSX } from "preact";
import type { Standing } from "../../calls/talk.ts";
import { Cast, chosenIn } from "../parts/cast.tsx";
import { Notice } from "../parts/notice.tsx";
import { HomeNotice, useFollowing } from "../parts/standing.tsx";
import { Tabs } from "../parts/tabs.tsx";
import { useAsked } from "../relay.ts";
import type { ViewProps } from "../shell.tsx";
import { Bond } from "./bond.tsx";
import { Deleted } from "./deleted.tsx";
import { Notes } from "./notes.tsx";
import "./memories.css";

const PARTS = { "": "Characters", fights: "Fights", deleted: "Recently deleted" };

function Characters({ standing, ...props }: ViewProps & { standing: Standing | undefined }): JSX.Element {
  const { npc, here } = chosenIn(props);
  const bonds = useAsked("affections", {}, standing).value;
  return (
    <div class="with-cast">
      <Cast view="memories" chosen={npc} {...{ here, bonds }} />
      <Bond key={npc} {...{ npc, standing }} />
    </div>
  );
}

function Fights({ standing }: { standing: Standing | undefined }): JSX.Element {
  const { value: notes, error, reload } = useAsked("fightNotes", {}, standing);
  if (!notes) return <Notice kind="problem">{error}</Notice>;
  return <Notes {...{ notes, reload }} about="All nine hear of your great wins, close calls and deaths." />;
}

/** It shows this machine's copy at once, and again whenever something new has been fetched. */
export function MemoriesView(props: ViewProps): JSX.Element {
  const standing = useFollowing(props.live);
  const [first = ""] = props.path.toLowerCase().split("/");
  const part = Object.hasOwn(PARTS, first) ? first : "";
  return (
    <div class="memories stack">
      <Tabs label="Memories" parts={PARTS} chosen={part} />
      {standing.value && (
        <HomeNotice standing={standing.value} offline="this is what was last known. Changes to notes are sent later" />
      )}
      {part === "" && <Characters {...props} standing={standing.value} />}
      {part === "deleted" && <Deleted standing={standing.value} />}
      {part === "fights" && <Fights standing={standing.value} />}
    </div>
  );
}
