import type { JSX } from "preact";
import { HomeNotice, useFollowing } from "../parts/standing.tsx";
import { Tabs } from "../parts/tabs.tsx";
import type { ViewProps } from "../shell.tsx";
import { OneRun } from "./one-run.tsx";
import { Overview } from "./overview.tsx";
import { Runs } from "./runs.tsx";
import "./record.css";

const PARTS = { "": "Your record", runs: "Past runs" };

/** #record has the charts, #record/runs/2 a page of runs, and #record/run/ID one run. */
export function RecordView({ live, path }: ViewProps): JSX.Element {
  const standing = useFollowing(live);
  const [part = "", rest = ""] = path.toLowerCase().split("/");
  return (
    <div class="record stack">
      <Tabs label="Record" parts={PARTS} chosen={part === "run" || part === "runs" ? "runs" : ""} />
      {standing.value && standing.value.home !== "none" && (
        <HomeNotice standing={standing.value} offline="this is what was last known" />
      )}
      {part === "run" ? (
        <OneRun key={rest} id={rest} {...{ live, standing }} />
      ) : part === "runs" ? (
        <Runs asked={/^[1-9]\d{0,8}$/.test(rest) ? Number(rest) : 1} standing={standing} />
      ) : (
        <Overview standing={standing.value} />
      )}
    </div>
  );
}
