// What a script can tell for certain of the player's line. Anything else it does not pretend to follow.
import type { Offer } from "../api/offers.ts";
import { conditionsIn, type Exchange, wordsOf } from "../api/script.ts";
import { offersOf } from "./advice.ts";
import type { Stage } from "./suggestions.ts";

/** Only a line that was suggested moves affection: the tone of any other is not known. */
export type Meaning = { isSuggested?: boolean } & (
  | { kind: "exchange"; exchange: Exchange }
  | { kind: "ware"; offer: Offer }
  | { kind: "advice" | "unknown" }
);

const TAKE = "(?:take|pick|choose|buy|grab|go for|go with)";
const WHICH_TO_TAKE = new RegExp(
  [
    `\\b(?:which|what)\\b.{0,40}\\b(?:(?:should|shall|do|to|i should|would you|would i)(?: i)? ${TAKE}|you (?:recommend|suggest|advise))\\b`,
    "\\b(?:which|whats the|what is the)\\b.{0,30}\\b(?:is best|is better|the best|best (?:one|gift|relic|buy|pick|choice))\\b",
    "^(?:which(?: one| gift| relic)?|whats best|any (?:advice|recommendations?)|help me (?:choose|pick|decide))$",
  ].join("|"),
);
const SHOULD_TAKE = new RegExp(`\\b(?:should|shall) i ${TAKE}\\b`);
/** The whole line but the name, so that a remark which only mentions one is not taken for a question about it. */
const QUESTION =
  /^(?:(?:so|and|well) )?(?:(?:what|how) about|what do you (?:think|make|know) (?:of|about)|how do you feel about|(?:can you |please )?tell me (?:more )?about|(?:what|who|how much)(?:s| is| are| does| do| for)|do you (?:know|like|trust)|(?:any |your )?(?:thoughts|opinion) (?:on|of)|)(?: ?(?:the|that|this|your))? ?@(?: (?:do|for|like|cost|please))?$/;

export function meaningOf(line: string, { script, talk, situation }: Stage): Meaning {
  const [words, { turns }] = [wordsOf(line), talk.visit];
  const isSame = (other = ""): boolean => wordsOf(other) === words;
  const wasPassedOver = turns.some(({ choices }) => choices.some(isSame)) && !turns.some((turn) => isSame(turn.line));
  if (turns.at(-1)?.choices.some(isSame) || wasPassedOver) {
    const exchange = script.exchanges.find(({ asks }) => asks.some(isSame));
    if (exchange) return { kind: "exchange", exchange, isSuggested: true };
    if (script.advice?.asks.some(isSame)) return { kind: "advice", isSuggested: true };
  }
  if (!script.advice) return { kind: "unknown" };

  const offers = offersOf(talk);
  const namesOffer = offers.some(({ name }) => words.includes(wordsOf(name)));
  if (WHICH_TO_TAKE.test(words) || (namesOffer && SHOULD_TAKE.test(words)) || script.advice.asks.some(isSame))
    return { kind: "advice" };

  const isAsked = (name: string): boolean =>
    words.includes(wordsOf(name)) && QUESTION.test(words.replace(wordsOf(name), "@"));
  const offer = offers.find(({ name }) => isAsked(name));
  // A character knows their own gifts, on offer or not.
  const isOpen = (state: string): boolean => situation.states.has(state) || state.startsWith("offers:");
  const exchange = script.exchanges.find(
    ({ about, when }) =>
      about && (about.some(isAsked) || (offer && when === `offers:${offer.id}`)) && conditionsIn(when).every(isOpen),
  );
  if (exchange) return { kind: "exchange", exchange };
  return offer ? { kind: "ware", offer } : { kind: "unknown" };
}
