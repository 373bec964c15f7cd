// Has the Worker run one of the mod's turns, with whichever voice this machine has.
import { askTwice } from "../../../worker/api/ask-twice.ts";
import { type Scene, SceneBegun, SceneReply } from "../../../worker/api/spiretalk.ts";
import { Failure } from "../../basics/failure.ts";
import { chosenModel, readModelSettings } from "../model/choice.ts";
import { PATIENT, playersVoice } from "../model/voice.ts";
import { speakerFor } from "../visit.ts";
import { reachOrUseCopy } from "../worker-or-copy.ts";

export type Speaker = "own" | "spoken" | "scripted";

/** With the address given to spirelink as well as to the mod, each call would make another. */
export async function refuseLoop(dataDir: string, relayUrl: string): Promise<void> {
  const model = chosenModel(await readModelSettings(dataDir), process.env);
  const url = model && new URL(model.url);
  if (url?.port === new URL(relayUrl).port && ["127.0.0.1", "localhost"].includes(url.hostname))
    throw new Failure(
      "Its model is set to its own address. That address is for SpireTalk, and spirelink needs a provider's.",
      { code: "choose_model" },
    );
}

export async function takeTurn(dataDir: string, scene: Scene): Promise<SceneReply & { speaker: Speaker }> {
  const client = await reachOrUseCopy({ dataDir });
  const voice = speakerFor(client, await playersVoice(dataDir, process.env));
  if (typeof voice === "string")
    return {
      speaker: voice,
      ...(await client.call(`/spiretalk/${voice}`, SceneReply, scene, voice === "spoken" ? PATIENT : {})),
    };
  const { prompt } = await client.call("/spiretalk/begin", SceneBegun, scene);
  const reply = await askTwice(voice, prompt, (content) =>
    client.call("/spiretalk/finish", SceneReply, { ...scene, content }),
  );
  return { speaker: "own", ...reply };
}
