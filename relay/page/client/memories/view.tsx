import type { JSX } from "preact";
import type { Standing } from "../../calls/talk.ts";
import { Cast, chosenIn } from "../parts/cast.tsx";
import { Notice } from "../parts/notice.tsx";
import { HomeNotice, useStanding } from "../parts/standing.tsx";
import { useAsked } from "../relay.ts";
import type { ViewProps } from "../shell.tsx";
import { Bond } from "./bond.tsx";
import { Deleted } from "./deleted.tsx";
import { Notes } from "./notes.tsx";
import { Runs } from "./runs.tsx";
import "./memories.css";

const PARTS = { "": "Characters", runs: "Past runs", fights: "Fights", deleted: "Recently deleted" };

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

/** It shows this machine's copy at once, and again when what is new has been fetched. */
export function MemoriesView(props: ViewProps): JSX.Element {
  const standing = useStanding(props.live);
  const [first = "", page = ""] = props.path.toLowerCase().split("/");
  const part = Object.hasOwn(PARTS, first) ? first : "";
  return (
    <div class="memories stack">
      <nav class="tabs" aria-label="Memories">
        {Object.entries(PARTS).map(([key, label]) => (
          <a key={key} href={`#memories/${key}`} aria-current={key === part ? "page" : undefined}>
            {label}
          </a>
        ))}
      </nav>
      {standing.value && (
        <HomeNotice standing={standing.value} offline="this is what was last known. Changes to notes are sent later" />
      )}
      {part === "" && <Characters {...props} standing={standing.value} />}
      {part === "runs" && <Runs asked={/^[1-9]\d{0,8}$/.test(page) ? Number(page) : 1} standing={standing} />}
      {part === "deleted" && <Deleted />}
      {part === "fights" && <Fights standing={standing.value} />}
    </div>
  );
}
