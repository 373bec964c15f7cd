import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Language, Settings } from "../../../../worker/api/settings.ts";
import { TaskQueue } from "../../../basics/task-queue.ts";
import { Notice } from "../parts/notice.tsx";
import { ask, useAsked, useTask } from "../relay.ts";
import { Awaited, OnceSetUp } from "./needs.tsx";

const TEMPERAMENTS: [Settings["temperament"], title: string, about: string][] = [
  ["lenient", "Lenient", "Affection comes sooner, and deals ask less."],
  ["normal", "Normal", "Affection takes a few runs to earn."],
  ["strict", "Strict", "Affection comes slowly, and deals ask more."],
];

function Choices(): JSX.Element {
  const asked = useAsked("accountSettings", {});
  /** What has been saved since the view opened, and what is still on its way. */
  const [saved, setSaved] = useState<Partial<Settings>>({});
  const [unsaved, setUnsaved] = useState<Partial<Settings>[]>([]);
  const [news, setNews] = useState<string>();
  const { busy, error, run } = useTask();
  const [saves] = useState(() => new TaskQueue());
  if (!asked.value) return <Awaited asked={asked} />;
  const shown: typeof asked.value = Object.assign({}, asked.value, saved, ...unsaved);
  const { language, temperament, crossRunMemory, languages } = shown;

  /** Arrow keys make changes faster than they are saved, and the last must win. */
  function change(made: Partial<Settings>): void {
    setUnsaved((now) => [...now, made]);
    const save = async (): Promise<void> => {
      try {
        await ask("accountSettings", made);
        setSaved((now) => ({ ...now, ...made }));
      } finally {
        setUnsaved((now) => now.filter((other) => other !== made));
      }
      const isWaiting = (await ask("syncStatus", {}))?.waiting;
      setNews(isWaiting ? "Saved on this machine. It is sent once your memories can be reached." : "Saved.");
    };
    void run(() => saves.add(save));
  }

  return (
    <div class="panel roomy">
      <label class="field">
        Language
        <select
          value={language}
          onChange={({ currentTarget }) => change({ language: currentTarget.value as Language })}
        >
          {Object.entries(languages).map(([code, name]) => (
            <option key={code} value={code}>
              {name}
            </option>
          ))}
        </select>
      </label>
      <fieldset>
        <legend>Temperament</legend>
        {TEMPERAMENTS.map(([value, title, about]) => (
          <label key={value} class="choice">
            <input
              type="radio"
              name="temperament"
              checked={value === temperament}
              onChange={() => change({ temperament: value })}
            />
            {title} <span class="small dim">{about}</span>
          </label>
        ))}
      </fieldset>
      <fieldset>
        <legend>Memory</legend>
        <label class="choice">
          <input
            type="checkbox"
            checked={crossRunMemory}
            onChange={() => change({ crossRunMemory: !crossRunMemory })}
          />
          Remember me across runs{" "}
          <span class="small dim">
            When off, characters draw only on this run and your own notes. Nothing is deleted.
          </span>
        </label>
      </fieldset>
      <Notice kind="good">{!error && (busy ? "Saving…" : news)}</Notice>
      <Notice kind="problem">{error}</Notice>
    </div>
  );
}

export const Talking = (): JSX.Element => (
  <OnceSetUp what="These settings are">
    <Choices />
  </OnceSetUp>
);
