// Answers a chat completion, or says why not in a way that the mod shows to the player.

import { randomUUID } from "node:crypto";
import type { Scene } from "../../worker/api/spiretalk.ts";
import { Failure, fullMessage, messageOf } from "../basics/failure.ts";
import { type Message, sentences, withoutHints } from "../basics/message.ts";
import { Unreachable } from "../memory/errors.ts";
import { sceneIn } from "../memory/spiretalk/request.ts";
import { refuseLoop, type Speaker, takeTurn } from "../memory/spiretalk/turn.ts";
import { noteSpireTalkUse } from "../memory/spiretalk/use.ts";
import { errorInGame } from "../page/words.ts";
import type { EndpointOptions } from "./routes.ts";

/** The mod gives up at 120 s, and would then not learn why. */
const DEADLINE_MS = 115_000;

const SPEAKERS: Record<Speaker, string> = {
  own: "your model",
  spoken: "the server's model",
  scripted: "scripted lines, until you choose a model in Settings",
};

/** Never 401, 402, 403, 429 or 5xx: for those the mod shows a text of its own, or calls again. */
const refusal = (status: 400 | 424, message: string): Response =>
  Response.json({ error: { message: `spirelink: ${message}`, type: "spirelink_error" } }, { status });

const completion = (content: string): Response =>
  Response.json({
    id: `chatcmpl-${randomUUID()}`,
    object: "chat.completion",
    created: Math.floor(Date.now() / 1000),
    model: "spirelink",
    choices: [{ index: 0, message: { role: "assistant", content }, finish_reason: "stop" }],
  });

function inTime<T>(work: Promise<T>): Promise<T> {
  return new Promise((resolve, reject) => {
    const late = new Failure(`No answer came in ${DEADLINE_MS / 1000} s. Try again, or use a faster model.`);
    const timer = setTimeout(reject, DEADLINE_MS, late).unref();
    work.then(resolve, reject).finally(() => clearTimeout(timer));
  });
}

export function chatEndpoint({ dataDir, watch, tell, warn }: EndpointOptions): (request: Request) => Promise<Response> {
  let lastNews: string | undefined;
  function announce(news: Message): void {
    if (withoutHints(news) !== lastNews) tell(news);
    lastNews = withoutHints(news);
  }

  async function answer(scene: Scene, url: string): Promise<string> {
    await refuseLoop(dataDir, url);
    const isInVisit = scene.kind === "greeting" || scene.kind === "line";
    const { run, offers } = (await watch(isInVisit ? scene.npc : undefined)) ?? {};
    await noteSpireTalkUse(dataDir, run?.runId).catch((error: unknown) => warn(fullMessage(error)));
    const { content, speaker } = await takeTurn(dataDir, { ...scene, run, offers });
    announce(`SpireTalk is talking through spirelink, with ${SPEAKERS[speaker]}.`);
    return content;
  }

  return async (request) => {
    let scene: Scene;
    try {
      scene = sceneIn(await request.json().catch(() => undefined));
    } catch (error) {
      return refusal(400, messageOf(error));
    }
    return inTime(answer(scene, request.url)).then(completion, (error: unknown) => {
      const lead = error instanceof Unreachable ? "Nobody can talk while the characters' memory is out of reach. " : "";
      // On the road and after a run, the mod shows a failure as silence.
      announce(sentences("SpireTalk got no line.", fullMessage(error)));
      return refusal(424, lead + errorInGame(error));
    });
  };
}
