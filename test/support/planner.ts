// The planner's service without its thread, run from the source.
import { Answers } from "../../relay/driver/planning/answers.ts";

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
