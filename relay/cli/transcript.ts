// A visit as the terminal shows it. What is in brackets is ours, and outside the character's voice.
import { type Answer, type Deal, levelName, type Npc, titleOf } from "../../worker/api/talk.ts";

function dealText({ status, terms, prize }: Deal): string {
  if (status === "offered") return `deal: ${terms}, for ${prize}. Type /accept or /decline; neither costs a line`;
  return `deal ${status === "pending" ? "accepted" : status}: ${terms}`;
}

/** Gives a function that shows each answer in turn, and says a thing only when it is news. */
export function transcriber(npc: Npc): (answer: Answer, echo: boolean) => string {
  let before: Answer | undefined;
  let wasCapped = false;
  return (answer, echo) => {
    const { reply, line, tier, resumed, capped } = answer;
    const { text, choices, affection, affectionDelta: delta, linesLeft, deal, keepsake } = reply;
    const change = delta ? `${delta > 0 ? "+" : ""}${delta} to ` : "";
    const over = deal?.status === "offered" ? "no lines left" : "the visit is over";
    const left = [over, "1 line left"][linesLeft] ?? `${linesLeft} lines left`;
    const asides = [
      `affection ${change}${affection}, ${tier}; ${left}`,
      capped && !wasCapped && "outside a run, that is all the affection to be gained today",
      keepsake &&
        keepsake.level !== before?.reply.keepsake?.level &&
        `keepsake: ${levelName(keepsake.level)}, a mark of the friendship`,
      deal && (deal.status === "offered" || deal.status !== before?.reply.deal?.status) && dealText(deal),
    ];
    before = answer;
    wasCapped ||= capped === true;
    return [
      ...(resumed ? ["(You pick up where you left off.)"] : []),
      ...(line && echo ? [`You: ${line}`] : []),
      ...text.split("\n").flatMap((bubble) => (bubble ? `${titleOf(npc)}: ${bubble}` : [])),
      ...asides.flatMap((aside) => (aside ? `  (${aside})` : [])),
      ...(linesLeft > 0 ? choices.map((choice, at) => `  ${at + 1}. ${choice}`) : []),
      "",
    ].join("\n");
  };
}
