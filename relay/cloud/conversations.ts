// The visits that are held through the relay, by the page or by an MCP client.

import type { RunState } from "../../worker/api/run.ts";
import { type Answer, Line, type Npc, roomVisitId, titleOf } from "../../worker/api/talk.ts";
import { Failure } from "../failure.ts";
import { argument } from "../typed.ts";
import { openAccount, syncNow } from "./account.ts";
import { openVisit } from "./visit.ts";
import { playersVoice } from "./voice.ts";

export type Utterance = { line: string } | { acceptDeal: boolean };

interface Conversation {
  /** The room that it was begun in, if that is the character's own. */
  room: string | undefined;
  answers: Answer[];
  say(utterance: Utterance): Promise<Answer>;
}

const goesOn = ({ reply }: Answer): boolean => reply.linesLeft > 0 || reply.deal?.status === "offered";

export class Conversations {
  readonly #dataDir: string;
  readonly #run: () => RunState | undefined;
  readonly #open = new Map<Npc, Conversation>();
  readonly #busy = new Set<Npc>();

  constructor(dataDir: string, run: () => RunState | undefined) {
    this.#dataDir = dataDir;
    this.#run = run;
  }

  /** Gives the new answers: the greeting if a visit had to be begun, then the reply. */
  async speak(npc: Npc, utterance?: Utterance): Promise<Answer[]> {
    const said = utterance && "line" in utterance ? { line: argument(Line, utterance.line) } : utterance;
    if (this.#busy.has(npc)) throw new Failure(`${titleOf(npc)} has not answered yet.`);
    this.#busy.add(npc);
    try {
      const open = this.#underWay(npc);
      const last = open?.answers.at(-1);
      if (said && "acceptDeal" in said && last?.reply.deal?.status !== "offered")
        throw new Failure("There is no open offer to answer.");
      if (open && last && !said) return [{ ...last, resumed: true }];
      const conversation = open ?? (await this.#begin(npc));
      const known = open?.answers.length ?? 0;
      if (said) conversation.answers.push(await conversation.say(said));
      return conversation.answers.slice(known);
    } finally {
      this.#busy.delete(npc);
    }
  }

  #underWay(npc: Npc): Conversation | undefined {
    const conversation = this.#open.get(npc);
    const last = conversation?.answers.at(-1);
    return last && goesOn(last) && conversation?.room === roomVisitId(npc, this.#run()) ? conversation : undefined;
  }

  async #begin(npc: Npc): Promise<Conversation> {
    const dataDir = this.#dataDir;
    const [own, client] = await Promise.all([playersVoice(dataDir, process.env), openAccount({ dataDir })]);
    const visit = openVisit(dataDir, client, npc, own ?? (client.hasModel ? "spoken" : "scripted"));
    async function say(utterance: Utterance): Promise<Answer> {
      const answer = await ("line" in utterance ? visit.speak(utterance.line) : visit.answerDeal(utterance.acceptDeal));
      // The visit is stored already. This is only so that it can be read offline.
      if (!goesOn(answer)) await syncNow(client, { dataDir }).catch(() => {});
      return answer;
    }
    const conversation = { room: roomVisitId(npc, this.#run()), answers: [await visit.speak()], say };
    this.#open.set(npc, conversation);
    return conversation;
  }
}
