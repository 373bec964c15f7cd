import { title } from "../game/index.ts";
import { say } from "../terminal.ts";

function row(name: string, groups: readonly Coverage[]): string {
  const modelled = groups.flatMap((group) => group.modelled).length;
  const all = modelled + groups.flatMap((group) => group.rest).length;
  return `${name.padEnd(20)}${`${modelled}/${all}`.padStart(8)}${((100 * modelled) / all).toFixed(1).padStart(7)} %`;
}

export function coverage(): void {
  const show = (group: Coverage): void =>
    say(`${row(title(group.group), [group])}  ${group.rest.map(title).join(", ")}`.trimEnd());
  say(`The tables follow game version ${GAME_VERSION}. Named on the right: what is not modelled, or only in part.\n`);
  const cards = cardCoverage();
  cards.forEach(show);
  say(
    `${row(
      "Single-player cards",
      cards.filter(({ group }) => group !== "COOP"),
    )}\n`,
  );
  otherCoverage().forEach(show);
  say("\nPowers are those of single-player fights. Relics are those that act after a fight's first hand is drawn.");
}
