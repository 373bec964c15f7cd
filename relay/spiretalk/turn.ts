// Has the Worker run one of the mod's turns, with whichever voice this machine has.
import { type Scene, SceneBegun, SceneReply } from "../../worker/api/spiretalk.ts";
import { Failure } from "../failure.ts";
import { connect, Declined } from "../memory/client.ts";
import { rememberedServer } from "../memory/servers.ts";
import { deliver } from "../memory/sync/deliver.ts";
import { chosenModel, readModelSettings } from "../model/choice.ts";
import { PATIENT, playersVoice } from "../model/voice.ts";
import type { Say } from "../terminal.ts";

export type Speaker = "own" | "spoken" | "scripted";

/** With the address given to spirelink as well as to the mod, each call would make another. */
export async function refuseLoop(dataDir: string, relayUrl: string): Promise<void> {
  const model = chosenModel(await readModelSettings(dataDir), process.env);
  const url = model && new URL(model.url);
  if (url?.port === new URL(relayUrl).port && ["127.0.0.1", "localhost"].includes(url.hostname))
    throw new Failure(
      "Its model is set to its own address. That address is for SpireTalk; give spirelink a provider's, with `spirelink model`.",
    );
}

export async function takeTurn(dataDir: string, scene: Scene, warn: Say): Promise<SceneReply & { speaker: Speaker }> {
  const voice = await playersVoice(dataDir, process.env);
  const client = await connect(dataDir, await rememberedServer(dataDir), warn);
  // The fight that has just ended may still be in the outbox. If it has to wait, the character can talk all the same.
  await deliver(dataDir, client, warn).catch((error: unknown) => {
    if (!(error instanceof Declined)) throw error;
  });
  if (!voice) {
    const speaker = client.hasModel ? "spoken" : "scripted";
    return {
      speaker,
      ...(await client.call(`/spiretalk/${speaker}`, SceneReply, scene, client.hasModel ? PATIENT : {})),
    };
  }
  const content = await voice((await client.call("/spiretalk/begin", SceneBegun, scene)).prompt);
  return { speaker: "own", ...(await client.call("/spiretalk/finish", SceneReply, { ...scene, content })) };
}
