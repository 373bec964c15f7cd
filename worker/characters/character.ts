// How a built-in character is written. card.ts turns this into a card, and script.ts into the card's script.
//
// The counts are what ten visits need if nothing is to come twice. An `ask` is the player's suggested line: at most 40
// characters, in a plain voice, with no brackets or ellipsis, and unlike every other. A `reply` is one or two bubbles,
// split by "\n", and must make sense in any order, since nothing but its conditions is known to have come before.
// A placeholder gives its value its own capitals: `{times}`, `{Times}`, `{TIMES}`. Asks and replies have none.
import type { Tier } from "../api/bond.ts";
import type { CLIMBERS, Mood, RUMOURS, Script } from "../api/script.ts";
import type { Npc } from "../api/talk.ts";
import type { Feat } from "../dialogue/book.ts";

/**
 * Conditions, split by spaces, all of which must hold. Empty is always.
 * - Tier: `hostile stranger friendly close devoted`, or that and above: `stranger+ friendly+ close+`.
 * - Climber: `ironclad silent defect necrobinder regent`.
 * - Run: `climbing act1 act2 act3`, `hurt` (40% HP or less), `healthy` (90%), `poor` (under 60 gold), `rich` (250),
 *   `smallDeck` (15 cards or fewer), `bigDeck` (28), `noPotions`, `has:ID` (a relic or card), `offers:ID`.
 * - Past: `again` (from the second talk), `acquainted` (the third), `regular` (the sixth), `won` (ever), `winning`
 *   (two in a row), `losing` (three).
 * - Threads: `told:spoon2` holds from the visit after step 2 of the thread `spoon` was heard; the secret's thread is
 *   `secret`. `after:spoon2` holds for the very next line, and is suggested before all else.
 * - Hearsay: `broken:NEOW kept:NEOW` (the last deal with her), `vow:NEOW`, `feud:NEOW` (she is hostile).
 */
type When = string;

/** `view` is for a model, addressed to the character: "You think…". The rest is a plain exchange of the script. */
type Opinion = [view: string, ask: string, reply: string];

/** It is suggested once a visit, in a new wording each time, until it is picked. So give three `asks`. */
interface Step {
  asks: string[];
  reply: string;
}

/** Of each list, a line not yet said is picked, or else the one said longest ago. */
export interface Lines {
  /**
   * A visit's first words. Each tier needs 10 that depend on the tier alone: say 10 `hostile`, 6 `stranger+`,
   * 4 `stranger`, 4 `friendly+`, 2 `close+` and 2 `devoted`. A stranger may have been here often. Add some for `told:`.
   */
  greetings: [When, string][];
  /**
   * About 20, on the run, the room and the past. One follows the greeting if there is room. It may use `{climber}`
   * ("Silent"), `{hp}`, `{gold}`, `{deck}` (its size) and `{offers}` (three names), and waits until those are known.
   * `{offers}` must hold for gifts and never rank them.
   */
  notices: [When, string][];
  /**
   * Every turn suggests one of each mood, worth +3, +1 and -3. Each tier needs 30 of each that depend on the tier alone;
   * the 8 in `others` count as plain. Then add about 30 in all with other conditions, which are suggested sooner.
   */
  warm: [ask: string, reply: string, when?: When][];
  plain: Lines["warm"];
  rude: Lines["warm"];
  /**
   * Stories that go on by one step a visit, each step heard once. Write 3 of about 4 steps: a warm one on the `want`, a
   * plain one, and a rude one, so that every kind of player has something to come back for.
   */
  threads: Record<string, { mood: Mood; steps: (Step & { when?: When })[] }>;
  /** 4 of each. `{quote}` is a warm or rude suggestion that the player picked last time, never anything typed. */
  recall: Script["recall"];
  /** 10, for a typed line that the script cannot understand. Each says so plainly, and points to the suggestions. */
  puzzled: string[];
  /** 3, for such a line that ends the visit. */
  puzzledAtEnd: string[];
  /** 10 each of `offer` (the terms are shown apart), `accepted` and `declined`; 5 each of `kept` and `broken`. */
  deal: Script["deal"];
  /** 4, for handing over a reward of any kind. */
  gift: string[];
  /** 3 of each. `{monster}` has no article. */
  fights: Record<Feat["kind"], string[]>;
  /**
   * 3 of each, on what the player did with `{other}` ("Neow", "the Merchant"; use no pronoun): a deal `broken` (death
   * breaks one too) or `kept`, a `vow` received, or a `feud`. Each must suit any tier.
   */
  hearsay: Record<(typeof RUMOURS)[number], string[]>;
  /**
   * On the finished runs. `{times}` is "once" or "nine times", `{count}` is "nine", and `{name}` is a gift or a killer.
   * A line must hold for any count, and for a name in the plural. Others may tie with it, so none says "most".
   */
  record: NonNullable<Script["record"]>;
  /** Which to take. Any answer may follow any ask, and none gives a reason, since the ranking is the planner's. */
  advice: {
    /** 10 ways to ask. */
    asks: string[];
    /** 10, each naming `{best}`. In a shop it may be a list, or a card's removal. */
    best: string[];
    /** 3, added when `{second}` is nearly as good. */
    close: string[];
    /** Nothing is worth its price. The Merchant needs 10, and an Ancient 1. */
    nothing: string[];
    /** 3 each: they see the offers but cannot judge; they cannot see any; they are hostile and will not say. */
    unranked: string[];
    unknown: string[];
    withheld: string[];
    /**
     * For a typed question about an offer that is not in `gifts`, called `{name}`. The Merchant needs 5, most with
     * `{price}` and `{gold}` (the player's) and one without. An Ancient needs 1.
     */
    ware: string[];
  };
}

/** All that sets one character apart. What the nine share is in card.ts. Text for a model says "you". */
export interface Character {
  /** About 150 words: who they are, their habits, how they speak. It gives nothing of the secret away. */
  persona: string;
  likes: string;
  dislikes: string;
  /** About 50 words: what they are after, and how it shows in a talk. */
  want: string;
  /** About 25 words each: how they treat the climber at each tier. */
  manner: Record<Tier, string>;
  /**
   * 4 stages, which open for a stranger's third talk and then at friendly, close and devoted. A model is told each open
   * stage's `fact`, of about 40 words, which must not hint at the next. The script tells them as a warm thread.
   */
  secret: (Step & { fact: string })[];
  /** The other 8. A model gets a view when that name comes up. */
  others: Partial<Record<Npc, Opinion>>;
  /** All 5. The reply is spoken to that climber. */
  climbers: Partial<Record<(typeof CLIMBERS)[number], Opinion>>;
  /**
   * Every gift of their own, by relic id; the Merchant has none. View and reply say truly what it does, in our own words,
   * and never whether to take it.
   */
  gifts: Record<string, Opinion>;
  /** 5 samples for a model. They are kept apart from the script, so that no earlier visit's words reach a prompt. */
  voice: string[];
  chineseVoice: string[];
  script: Lines;
}

/** The script that the nine share in another language. Each mood maps an ask to its reply, and `{}` is the placeholder. */
export interface Translation extends Record<Mood, Record<string, string>> {
  greetings: Record<Tier, string>;
  recall: string;
  puzzled: string;
  deal: Record<keyof Script["deal"], string>;
  gift: string;
  fights: Record<Feat["kind"], string>;
}
