// Turns of the SpireTalk mod. Each is one batch of reads: the mod's profile is the record, so only usage is stored.
import type { SQL } from "drizzle-orm";
import type { Scene, SceneFinish, SceneReply } from "../api/spiretalk.ts";
import type { Prompt } from "../api/talk.ts";
import type { Caller } from "../caller.ts";
import { scriptOf, stockChoices } from "../characters/index.ts";
import type { Book, RunOutline } from "../dialogue/book.ts";
import { talkAt } from "../dialogue/scene.ts";
import { scenePrompt, scriptedScene, withoutMarkup, written } from "../dialogue/scene-reply.ts";
import type { Talk } from "../dialogue/talk.ts";
import { speechIn } from "../dialogue/visit.ts";
import { notSpeech } from "../refusal.ts";
import type { Query } from "../storage/accounts.ts";
import { readBook } from "../storage/book.ts";
import { cardIn, cardQueries } from "../storage/cards.ts";
import { countCall } from "../storage/counters.ts";
import { bodiesIn } from "../storage/records.ts";
import { newestRun } from "../storage/runs.ts";
import { hearModel, modelOf, overCap } from "./voice.ts";

const read = <const More extends readonly Query[]>(caller: Caller, { npc }: Scene, more: (owner: SQL) => More) =>
  readBook(caller, { bonds: [npc], queries: (owner) => [newestRun(caller, owner), ...more(owner)] as const });

const talkIn = (book: Book, scene: Scene, runs: { body: string }[]): Talk =>
  talkAt(book, scene, bodiesIn<RunOutline>(runs)[0]);

function finish(talk: Talk, scene: Scene, content: string): SceneReply {
  const speech = speechIn(withoutMarkup(content), talk, stockChoices(scene.npc, talk.book.settings.language));
  if (speech.fault) throw notSpeech(speech.fault, "No line was spent.");
  return { content: written(speech, talk, scene) };
}

export async function beginScene(caller: Caller, scene: Scene): Promise<{ prompt: Prompt }> {
  const { book, results } = await read(caller, scene, (owner) => cardQueries(caller, owner, scene.npc));
  const [runs, ...cards] = results;
  return { prompt: scenePrompt(cardIn(scene.npc, cards).card(), talkIn(book, scene, runs), scene) };
}

export async function finishScene(caller: Caller, scene: SceneFinish): Promise<SceneReply> {
  const { book, results } = await read(caller, scene, () => []);
  return finish(talkIn(book, scene, results[0]), scene, scene.content);
}

export async function spokenScene(caller: Caller, scene: Scene): Promise<SceneReply> {
  modelOf(caller);
  const { book, account, results } = await read(caller, scene, (owner) => [
    ...cardQueries(caller, owner, scene.npc),
    ...countCall(caller, owner),
  ]);
  const [runs, own, published, , counted] = results;
  if (counted.length === 0) throw overCap(caller, account);
  const talk = talkIn(book, scene, runs);
  const prompt = scenePrompt(cardIn(scene.npc, [own, published]).card(), talk, scene);
  return hearModel(caller, prompt, (content) => finish(talk, scene, content));
}

export async function scriptScene(caller: Caller, scene: Scene): Promise<SceneReply> {
  const { book, results } = await read(caller, scene, () => []);
  const talk = talkIn(book, scene, results[0]);
  return { content: written(scriptedScene(scriptOf(scene.npc, book.settings.language), talk, scene), talk, scene) };
}
