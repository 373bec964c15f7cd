// What is wrong with a card's text, and where.
import { Card, npcOf, PLACEHOLDER } from "../../worker/api/card.ts";
import { type Npc, titleOf } from "../../worker/api/talk.ts";
import { messageOf } from "../basics/failure.ts";
import { faultOf, pathOf, placeOf } from "./card-faults.ts";
import { lineFinder } from "./json-lines.ts";

const MOST_FAULTS = 100;

interface Review {
  /** Absent when there are faults. */
  card?: Card;
  faults: string[];
  /** The card loads, but may not do what its writer meant. */
  doubts: string[];
  /** Of the first fault or doubt that has a place in the text. */
  line?: number;
}

/** V8 gives a position, or else quotes the text from up to ten characters before the fault. */
function syntaxFault(text: string, message: string): Review {
  const [, position] = /at position (\d+)/.exec(message) ?? [];
  const [, token = "", isCut, quote] =
    /^Unexpected token '(.+?)', (\.{3})?"(.*)"(?:\.{3})? is not/s.exec(message) ?? [];
  const quoted = quote === undefined ? text.length : isCut ? text.indexOf(quote) + 10 : quote.indexOf(token);
  const line = text.slice(0, Number(position ?? quoted)).split("\n").length;
  const cause = token ? `Unexpected ${JSON.stringify(token)}` : message.replace(/( in JSON)? at position.*/, "");
  return { faults: [`Line ${line}: this is not valid JSON. ${cause}.`], doubts: [], line };
}

/** Puts a line's number before a message, where there is a text to find it in. */
type Locate = (path: PropertyKey[], message: string) => string;

function doubtsOf(card: Card, locate: Locate): string[] {
  const declared = new Set(card.variables.map(({ id }) => id));
  const sent = card.entries.filter(({ enabled, role }) => enabled && role !== "greeting");
  const doubts = sent.flatMap((entry) => {
    const path = ["entries", card.entries.indexOf(entry)];
    return [...entry.content.matchAll(PLACEHOLDER)]
      .filter(([, id = ""]) => !declared.has(id))
      .map(([placeholder]) =>
        locate(
          [...path, "content"],
          `${placeOf(card, path)} has ${placeholder}, which is not one of the card's variables.`,
        ),
      );
  });
  if (!sent.some(({ content }) => content.includes("affection_delta")))
    doubts.push("No text asks for an [affection_delta: set 0] line, so affection may never move.");
  return [...new Set(doubts)];
}

/** With no `npc`, the card may be anybody's. */
export function reviewValue(json: unknown, npc?: Npc, locate: Locate = (_path, message) => message): Review {
  const refused = (...faults: string[]): Review => ({ faults, doubts: [] });
  try {
    const { data: card, error } = Card.safeParse(json);
    if (!card)
      return refused(...error.issues.slice(0, MOST_FAULTS).map((issue) => locate(pathOf(issue), faultOf(json, issue))));
    if (npc && npcOf(card) !== npc) {
      const path = card.spiretalk?.npc ? ["spiretalk", "npc"] : ["id"];
      return refused(locate(path, `This card is for ${titleOf(npcOf(card))}, not ${titleOf(npc)}.`));
    }
    return { card, faults: [], doubts: doubtsOf(card, locate) };
  } catch (error) {
    if (!(error instanceof RangeError)) throw error;
    return refused("The card has too many lists or groups inside one another.");
  }
}

export function reviewCard(text: string, npc?: Npc): Review {
  let json: unknown;
  try {
    json = JSON.parse(text);
  } catch (error) {
    return syntaxFault(text, messageOf(error));
  }
  let lineOf: ReturnType<typeof lineFinder> | undefined;
  let line: number | undefined;
  const review = reviewValue(json, npc, (path, message) => {
    lineOf ??= lineFinder(text);
    line ??= lineOf(path);
    return `Line ${lineOf(path)}: ${message}`;
  });
  return { ...review, line };
}
