// What the SpireTalk mod is told that its model said. The mod applies it, with the caps of its own settings.
import type { Card } from "../api/card.ts";
import type { Script } from "../api/script.ts";
import type { Scene } from "../api/spiretalk.ts";
import { type Prompt, titleOf } from "../api/talk.ts";
import { PARTINGS } from "../characters/partings.ts";
import { pick, seeded } from "./chance.ts";
import { topicsCue } from "./greeting.ts";
import { buildPrompt, directivesOf } from "./prompt.ts";
import { allowedRewards, amountOf } from "./rewards.ts";
import { fightsOfRun, topicsOf } from "./scene.ts";
import { scriptedGreeting, scriptedReply } from "./scripted.ts";
import { fill } from "./situation.ts";
import type { Talk } from "./talk.ts";
import { inert } from "./text.ts";
import { atMostThree } from "./tidy.ts";
import type { Speech } from "./visit.ts";

export function scenePrompt(card: Card, talk: Talk, { kind, said }: Scene): Prompt {
  if (kind === "line") return buildPrompt(card, talk, { line: said });
  const asked = kind === "greeting" ? topicsCue(topicsOf(talk)) : ["Answer without the three closing lines."];
  return buildPrompt(card, talk, { cue: [said, ...asked].join(" ") });
}

export function scriptedScene(script: Script, talk: Talk, scene: Scene): Speech {
  const { kind, said, facts, turns } = scene;
  // A request that is sent again gets the same line, and no second roll for a gift.
  const random = seeded(JSON.stringify([facts, turns.length, said]));
  if (kind === "greeting") return scriptedGreeting(script, talk, topicsOf(talk, true), random);
  if (kind === "line") {
    const speech = scriptedReply(script, talk, said, random);
    // The mod expects suggestions even after the last line, when none can be picked.
    return speech.choices.length > 0 ? speech : { ...speech, choices: talk.visit.turns.at(-1)?.choices ?? [] };
  }
  const [road, epilogue] = PARTINGS[talk.book.settings.language];
  const feat = fightsOfRun(talk).at(-1)?.feat;
  const story = feat ? [fill(pick(script.fights[feat.kind], random) ?? "", { monster: titleOf(feat.enemy) })] : [];
  return { bubbles: kind === "road" ? [road] : [...story, epilogue], choices: [], affectionDelta: 0 };
}

const CODE = /<(script|style)\b[\s\S]*?(?:<\/\1>|$)/gi;
const EMPHASIS = /\*\*|<\/?(?:[biu]|em|strong)>|\[\/?(?:[biu]|color|center|wave|shake)(?:=[#\w]{1,20})?\]/gi;
const ENTITIES: Record<string, string> = { amp: "&", lt: "<", gt: ">", quot: '"', apos: "'", "#39": "'", nbsp: " " };

/** The mod's bubbles and buttons would show Markdown, BBCode and a script's text as they are. */
export const withoutMarkup = (content: string): string => content.replace(CODE, "").replace(EMPHASIS, "");

const shown = (text: string): string =>
  inert(text.replace(/&(amp|lt|gt|quot|apos|#39|nbsp);/g, (_all, name: string) => ENTITIES[name] ?? ""));

/** The mod parses this again, so nothing but our own three directives may look like syntax. */
export function written(speech: Speech, talk: Talk, { kind }: Scene): string {
  const type = speech.gift?.();
  const reward = type && allowedRewards(talk).includes(type) ? { type, amount: amountOf(type, talk) } : undefined;
  const prose = atMostThree([...speech.bubbles, (reward && speech.giftLine) || ""].filter(Boolean)).map(shown);
  if (kind === "road" || kind === "epilogue") return prose.join("\n");
  const delta = kind === "line" ? speech.affectionDelta : 0;
  return [...prose, directivesOf(delta, speech.choices.map(shown), reward)].join("\n");
}
