// A turn of the SpireTalk mod as a talk. Where the mod and the account differ, the mod is right: it owns the visit.
import type { RunState } from "../api/run.ts";
import { LANGUAGES, type Language } from "../api/settings.ts";
import type { Scene } from "../api/spiretalk.ts";
import { TIER_FLOORS, tierOf } from "./affection.ts";
import type { Book, Note, RunOutline, Turn } from "./book.ts";
import { type Topics, worthMentioning } from "./greeting.ts";
import { freshRumour, type Reputation } from "./hearsay.ts";
import { recalled } from "./notes.ts";
import { parseReply } from "./parse.ts";
import { reminiscence } from "./remarks.ts";
import { REWARDS } from "./rewards.ts";
import { RECENT_MS, runIdOf, type Talk, talkOf } from "./talk.ts";

type Facts = Map<string, string>;

/** Nothing records what a greeting brought up. An Ancient is met once a run, but the Merchant in every shop. */
const MERCHANTS_NEWS_MS = 10 * 60 * 1000;

/** Those that a language's first word cannot tell apart. */
const VARIANTS: [RegExp, Language][] = [
  [/traditional|繁/i, "zht"],
  [/chinese|中文/i, "zhs"],
  [/latin/i, "esp"],
];

/** The mod names it in English, then in itself. One that has no script gets the English lines. */
function languageNamed(name: string): Language {
  const named = Object.entries(LANGUAGES).find(([, title]) => name.includes(title.split(" ")[0] ?? title));
  return VARIANTS.find(([pattern]) => pattern.test(name))?.[1] ?? (named?.[0] as Language | undefined) ?? "eng";
}

function numberIn(facts: Facts, id: string): number | undefined {
  const value = Number.parseInt(facts.get(id) ?? "", 10);
  return Number.isSafeInteger(value) ? value : undefined;
}

/** The tier outranks the number, which a card may leave out and another mod may keep on a scale of its own. */
function affectionIn(facts: Facts, known: number): number {
  const affection = numberIn(facts, "affection") ?? known;
  const [tier, floor = affection] =
    Object.entries(TIER_FLOORS).find(([tier]) => facts.get("affection_tier")?.toLowerCase().startsWith(tier)) ?? [];
  return tier === tierOf(affection) ? affection : floor;
}

function rewardsIn(facts: Facts): string[] {
  const words = new Set(
    facts
      .get("allowed_actions")
      ?.replace(/\([^()]*\)/g, "")
      .match(/\w+/g),
  );
  return [...REWARDS.keys()].filter((type) => words.has(type));
}

function turnOf({ said, reply }: Scene["turns"][number], at: number): Turn {
  const { text, choices, affectionDelta: delta, action: type } = parseReply(reply);
  // A player can type brackets too, so only a visit's opening is taken for a stage note.
  const asked = at === 0 && said.startsWith("[") ? { cue: said.replace(/^\[|\]$/g, "") } : { line: said };
  const reward = type === "none" ? undefined : { id: "", type, amount: 0 };
  return { id: `${at}`, ...asked, text, choices, delta, reward };
}

/** The mod does not name its run. It is taken to be the one that a link is watching or saw lately, if the climber fits. */
function runIn({ kind, run }: Scene, facts: Facts, now: number, newest?: RunOutline): RunState {
  const isRecent = newest && now - newest.seenAt < RECENT_MS && (!newest.ending || kind === "epilogue");
  const seen = run ?? (isRecent ? { runId: newest.state.runId, character: newest.state.character } : undefined);
  const climber = facts.get("character_id")?.toUpperCase();
  const known = seen && (seen.character ?? climber) === (climber ?? seen.character) ? seen : { runId: "" };
  return { ...known, maxHp: numberIn(facts, "max_hp") ?? known.maxHp };
}

/** It writes in the book, which must not be saved. */
export function talkAt(book: Book, scene: Scene, newestRun?: RunOutline, reputations?: Reputation[]): Talk {
  const facts = new Map(scene.facts);
  const visit = { at: book.now, turns: scene.turns.map(turnOf) };
  const talk = talkOf(
    book,
    { npc: scene.npc, offers: scene.offers, run: runIn(scene, facts, book.now, newestRun) },
    { visit, reputations },
  );
  const language = facts.get("language");
  if (language) book.settings.language = languageNamed(language);
  // An epilogue tells of its own run alone.
  if (scene.kind === "epilogue") book.settings.crossRunMemory = false;
  talk.bond.affection = affectionIn(facts, talk.bond.affection);
  talk.bond.talks = Math.max(0, numberIn(facts, "talks") ?? talk.bond.talks);
  return { ...talk, mod: { facts, notes: scene.notes, rewards: scene.kind === "line" ? rewardsIn(facts) : [] } };
}

export const fightsOfRun = (talk: Talk): Note[] =>
  recalled(talk).fights.filter(({ feat, runId }) => feat && runId === runIdOf(talk));

/** A rumour is brought up only where it `isKept` that it was. A model has it among the facts. */
export function topicsOf(talk: Talk, isKept = false): Topics {
  const { book, meeting, mod } = talk;
  const ofRun = fightsOfRun(talk);
  const newsMs = meeting.npc === "MERCHANT" ? MERCHANTS_NEWS_MS : RECENT_MS;
  // A run that has no story yet leaves only the last thing that happened, which is mostly how the one before ended.
  const fights =
    ofRun.length > 0
      ? ofRun
      : recalled(talk)
          .fights.filter(({ feat }) => feat)
          .slice(-1);
  return {
    record: reminiscence(talk, talk.bond.talks <= 1, talk.bond.talks),
    settled: [],
    fight: worthMentioning(fights.filter(({ at }) => book.now - at < newsMs)),
    rumour: isKept ? freshRumour(talk) : undefined,
    modOffers: !/^(?:none\b|$)/i.test(mod?.facts.get("deal_offer") ?? ""),
  };
}
