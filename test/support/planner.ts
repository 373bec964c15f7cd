// The planner's service without its thread, run from the source.
import { Answers } from "../../relay/driver/planning/answers.ts";
import { stage } from "./fight.ts";

/**
 * For a relay's `planner` option. Questions and answers are copied as they would be between threads. `effort` scales
 * the search, and `afresh` keeps no plan from one state for the next.
 */
export const inProcess =
  ({ effort, afresh = false } = {}) =>
  () => {
    const answers = new Answers();
    return {
      start() {},
      async ask(question, settings, signal) {
        const asked = structuredClone([question, { ...settings, effort }]);
        return structuredClone((afresh ? new Answers() : answers).to(...asked, () => signal?.aborted === true));
      },
      async close() {},
    };
  };

/** For tests that play many whole fights. */
export const HASTY = inProcess({ effort: 0.1 });

/** A planner that answers only when the test lets it. Each of `asked` has `answer`, which can be given other advice. */
export function slowPlanner() {
  const [real, asked] = [inProcess()(), []];
  const ask = (question, settings, signal) =>
    new Promise((resolve) => {
      const answer = (advice = real.ask(question, settings)) => resolve(advice);
      asked.push({ question, settings, signal, answer });
    });
  return { asked, planner: () => ({ ...real, ask }) };
}

const step = (card, parts) => ({ card, potion: false, power: false, draws: false, picks: [], ...parts });

/** A fight and a made-up plan for it that has all that a face can show, whatever the planner would choose. */
export function fullPlan() {
  const potions = ["BLOCK_POTION", "FIRE_POTION", "FIRE_POTION"];
  const enemies = [{ id: "NIBBIT", hp: 90, attack: 32 }];
  const fight = stage({ character: "SILENT", energy: 1, hand: "SURVIVOR TACTICIAN STRIKE", potions, enemies });
  const [aim, picks] = [{ target: "Nibbit", targetIndex: 0 }, [{ purpose: "discard", cards: ["Tactician"] }]];
  const fire = step("Fire Potion", { potion: true, ...aim });
  const figures = { damage: 46, kills: [], block: 8, hpLost: 24 };
  const plan = {
    steps: [step("Survivor", { handIndex: 0, picks }), fire, fire, step("Strike", { handIndex: 2, ...aim })],
    forecast: { ...figures, wins: false, dies: false, revives: false, certain: true },
    ...{ extraTurn: false, winChance: 0.874, hpLeft: 19, command: { type: "play", card: 0, target: -1 } },
    reason: "Deals 46; loses 24 HP against 32 incoming.",
    potion: { potion: "Block Potion", hpSaved: 12, savesRun: false },
    unmodelled: [],
  };
  return { fight, plan, planner: () => ({ ...inProcess()(), ask: async () => ({ move: plan.command, plan }) }) };
}

/**
 * Made-up advice on every screen between fights, which ranks the answers in the screen's own order. `partsFor` gives
 * parts of it in place of those. Fights are planned in haste.
 */
export const advising =
  (partsFor = () => {}) =>
  () => {
    const real = HASTY();
    async function ask(question, settings, signal) {
      const { kind, decision, behind } = question;
      if (kind !== "screen" || behind?.fight || !decision) return real.ask(question, settings, signal);
      const answers = [...decision.options.keys(), ...(decision.canLeave ? ["leave"] : [])];
      const ranking = answers.map((answer) => ({ answer, share: 1 / answers.length, isClose: false, reason: "Why." }));
      const parts = { ranking, basket: [], route: [], unknown: [], ...partsFor(question, settings) };
      const screen = { move: parts.ranking[0]?.answer, ...parts };
      return { move: screen.move, screen };
    }
    return { ...real, ask };
  };
