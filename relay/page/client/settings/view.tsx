import type { JSX } from "preact";
import { Tabs } from "../parts/tabs.tsx";
import { SavesSettings } from "../saves/view.tsx";
import type { ViewProps } from "../shell.tsx";
import { Assistants } from "./assistants.tsx";
import { Cards } from "./cards.tsx";
import { Devices } from "./devices.tsx";
import { Model } from "./model.tsx";
import { SpireTalk } from "./spiretalk.tsx";
import { Sync } from "./sync.tsx";
import { Talking } from "./talking.tsx";
import "./settings.css";

const SECTIONS: [key: string, title: string, about: string, Section: (props: ViewProps) => JSX.Element][] = [
  ["model", "Model", "With a model, characters talk freely. Without one, they speak scripted lines.", Model],
  ["talking", "Talking", "How the characters treat you, on all of your machines.", Talking],
  ["cards", "Cards", "A card tells the model who a character is, and holds their scripted lines.", Cards],
  ["saves", "Saves", "The game's own files tell spirelink of your runs, with no mod.", SavesSettings],
  ["devices", "Devices", "The machines that share your memories. There is no email or password.", Devices],
  ["sync", "Sync", "Where your memories are, with their exports and backups.", Sync],
  ["spiretalk", "SpireTalk", "The mod that shows talks inside the game, and hands over rewards.", SpireTalk],
  ["mcp", "Assistants", "An AI assistant that speaks MCP can read the fight, advise you and play.", Assistants],
];

const TITLES = Object.fromEntries(SECTIONS.map(([key, title]) => [key, title]));

export function SettingsView({ live, path }: ViewProps): JSX.Element {
  const [named, ...rest] = path.toLowerCase().split("/");
  const [name, title, about, Section] =
    SECTIONS.find(([key]) => key === named) ?? (SECTIONS[0] as (typeof SECTIONS)[0]);
  return (
    <div class="settings">
      <Tabs label="Settings" parts={TITLES} chosen={name} />
      <div class="stack">
        <header class="title">
          <h2 data-heir>{title}</h2>
          <p class="dim">{about}</p>
        </header>
        <Section live={live} path={rest[0] ?? ""} />
      </div>
    </div>
  );
}
