// Turns of the SpireTalk mod. Its profile is the record, so all that is stored is usage and which scripted lines came.
import type { SQL } from "drizzle-orm";
import type { Card } from "../api/card.ts";
import type { Scene, SceneFinish, SceneReply } from "../api/spiretalk.ts";
import type { Prompt } from "../api/talk.ts";
import type { Caller } from "../caller.ts";
import { scriptOf, stockChoices } from "../characters/index.ts";
import { type Book, bondWith, type RunOutline } from "../dialogue/book.ts";
import { talkAt } from "../dialogue/scene.ts";
import { scenePrompt, scriptedScene, withoutMarkup, written } from "../dialogue/scene-reply.ts";
import type { Talk } from "../dialogue/talk.ts";
import { speechIn } from "../dialogue/visit.ts";
import { notSpeech } from "../refusal.ts";
import type { Query } from "../storage/accounts.ts";
import { changeBook, type Opened, readBook } from "../storage/book.ts";
import { cardIn, cardQueries } from "../storage/cards.ts";
import { countCall } from "../storage/counters.ts";
import { bodiesIn } from "../storage/records.ts";
import { reputationsIn, reputationsOf } from "../storage/reputations.ts";
import { newestRun } from "../storage/runs.ts";
import { hearModel, modelOf, overCap } from "./voice.ts";

const wantedFor = <const More extends readonly Query[]>(
  caller: Caller,
  { npc }: Scene,
  more: (owner: SQL) => More,
) => ({
  bonds: [npc],
  queries: (owner: SQL) =>
    [
      ...cardQueries(caller, owner, npc),
      newestRun(caller, owner),
      reputationsOf(caller, owner),
      ...more(owner),
    ] as const,
});
type Results = readonly [...Opened<ReturnType<ReturnType<typeof wantedFor<[]>>["queries"]>>["results"], ...unknown[]];

function talkIn({ book, results }: { book: Book; results: Results }, scene: Scene): [Talk, Card] {
  const [, , runs, reputations] = results;
  const talk = talkAt(book, scene, bodiesIn<RunOutline>(runs)[0], reputationsIn(reputations));
  return [talk, cardIn(scene.npc, results).card()];
}

function finish(talk: Talk, card: Card, scene: Scene, content: string): SceneReply {
  const speech = speechIn(withoutMarkup(content), talk, stockChoices(scene.npc, talk.book.settings.language, card));
  if (speech.fault) throw notSpeech(speech.fault, "No line was spent.");
  return { content: written(speech, talk, scene) };
}

const readTalk = async (caller: Caller, scene: Scene): Promise<[Talk, Card]> =>
  talkIn(
    await readBook(
      caller,
      wantedFor(caller, scene, () => []),
    ),
    scene,
  );

export async function beginScene(caller: Caller, scene: Scene): Promise<{ prompt: Prompt }> {
  const [talk, card] = await readTalk(caller, scene);
  return { prompt: scenePrompt(card, talk, scene) };
}

export const finishScene = async (caller: Caller, scene: SceneFinish): Promise<SceneReply> =>
  finish(...(await readTalk(caller, scene)), scene, scene.content);

export async function spokenScene(caller: Caller, scene: Scene): Promise<SceneReply> {
  modelOf(caller);
  const opened = await readBook(
    caller,
    wantedFor(caller, scene, (owner) => countCall(caller, owner)),
  );
  const [, , , , , counted] = opened.results;
  if (counted.length === 0) throw overCap(caller, opened.account);
  const [talk, card] = talkIn(opened, scene);
  return hearModel(caller, scenePrompt(card, talk, scene), (content) => finish(talk, card, scene, content));
}

export async function scriptScene(caller: Caller, scene: Scene): Promise<SceneReply> {
  const { answer } = await changeBook(
    caller,
    wantedFor(caller, scene, () => []),
    ({ book, results }) => {
      const [talk, card] = talkIn({ book: structuredClone(book), results }, scene);
      const speech = scriptedScene(scriptOf(scene.npc, talk.book.settings.language, card), talk, scene);
      const { spoken, told, heard } = talk.bond;
      Object.assign(bondWith(book, scene.npc), { spoken, told, heard });
      return written(speech, talk, scene);
    },
  );
  return { content: answer };
}
