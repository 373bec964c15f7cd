// What a browser that lacks the secret is told.
import type { JSX } from "preact";
import { Notice } from "./parts/notice.tsx";

const WayIn = (): JSX.Element => (
  <>
    To get in, open the link at the top of spirelink's window, or double-click spirelink again. Running{" "}
    <code>spirelink start</code> again prints the link too.
  </>
);

export const LockedHint = (): JSX.Element => (
  <Notice kind="hint">
    Talks, memories, your record and settings are locked in this browser. <WayIn />
  </Notice>
);

export const LockedView = (): JSX.Element => (
  <section class="panel empty">
    <h2>Locked in this browser</h2>
    <p>
      <WayIn />
    </p>
    <p class="dim">
      This keeps your memories and keys from other users of the computer. The browser needs the link only once.
    </p>
  </section>
);
