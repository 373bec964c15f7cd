import type { JSX } from "preact";

export const NoRuns = ({ heading }: { heading: string }): JSX.Element => (
  <section class="panel empty">
    <h2>{heading}</h2>
    <p class="dim">Each run appears here by itself, from the game's own saves or through a mod.</p>
    <a class="button primary" href="#setup">
      See Set-up
    </a>
  </section>
);
