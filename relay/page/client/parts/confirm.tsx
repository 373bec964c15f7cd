import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";

type Confirm = (question: string, yes: string) => Promise<boolean>;

/** A question before a step that cannot be undone. Cancel has the focus, and the browser gives it back afterwards. */
export function useConfirm(): [dialog: JSX.Element, confirm: Confirm] {
  const [asked, setAsked] = useState<{ question: string; yes: string; answer(agrees: boolean): void }>();
  const ref = useRef<HTMLDialogElement>(null);
  // Not modal, since Stop must stay within reach.
  useLayoutEffect(() => asked && ref.current?.show(), [asked]);
  function close(agrees: boolean): void {
    ref.current?.close();
    asked?.answer(agrees);
  }
  // The view lies under the question, so going back to it is a no.
  useLayoutEffect(() => {
    const view = ref.current?.closest("main");
    function onFocus({ target }: FocusEvent): void {
      if (ref.current?.open && !ref.current.contains(target as Node)) close(false);
    }
    view?.addEventListener("focusin", onFocus);
    return () => view?.removeEventListener("focusin", onFocus);
  }, [asked]);
  const dialog = (
    <dialog
      ref={ref}
      closedby="any"
      aria-label={asked?.question}
      onCancel={() => close(false)}
      onKeyDown={({ key }) => key === "Escape" && close(false)}
    >
      <div class="panel">
        <p>{asked?.question}</p>
        <div class="row">
          <button type="button" onClick={() => close(false)}>
            Cancel
          </button>
          <button type="button" class="primary" onClick={() => close(true)}>
            {asked?.yes}
          </button>
        </div>
      </div>
    </dialog>
  );
  return [dialog, (question, yes) => new Promise((answer) => setAsked({ question, yes, answer }))];
}
