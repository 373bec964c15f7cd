// Runs in the page. It finds what would keep a player from reading a view, touching it or walking it with Tab.
(() => {
  /** In pixels, as WCAG 2.5.5 has it. That is 5 mm on a Steam Deck. */
  const FINGER = 44;
  /** A longer word, such as a path or a key, may have to be broken. */
  const LONGEST_WORD = 16;

  const nameOf = (element) =>
    `${element.localName} “${(element.ariaLabel ?? element.labels?.[0]?.textContent ?? element.textContent).trim().slice(0, 30)}”`;
  const isShown = (element) => element.checkVisibility({ visibilityProperty: true });
  const boxOf = (element) => element.getBoundingClientRect();
  const ancestorsOf = (element) => (element ? [element, ...ancestorsOf(element.parentElement)] : []);
  const controls = () =>
    [...document.querySelectorAll("a[href], button, input, select, textarea, summary")].filter(isShown);

  function smallTargets() {
    // A link in a sentence is as high as its line.
    const isInSentence = (control) =>
      getComputedStyle(control).display === "inline" && control.parentElement.textContent !== control.textContent;
    return controls().flatMap((control) => {
      const { width, height } = boxOf(control.closest("label") ?? control);
      const isSmall = Math.round(Math.min(width, height)) < FINGER && !isInSentence(control);
      return isSmall ? `${nameOf(control)} is only ${Math.round(width)} by ${Math.round(height)}` : [];
    });
  }

  function wordsOnShow() {
    const [walker, words] = [document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT), []];
    while (walker.nextNode()) {
      const { currentNode: node } = walker;
      const styles = ancestorsOf(node.parentElement).map((element) => [element, getComputedStyle(element)]);
      if (!isShown(node.parentElement) || styles.some(([, { clipPath }]) => clipPath !== "none")) continue;
      const [layer] = styles.find(([, { position }]) => position === "sticky" || position === "fixed") ?? [];
      const frames = styles.filter(([, { overflow }]) => overflow === "hidden").map(([element]) => boxOf(element));
      for (const { 0: text, index } of node.data.matchAll(/[\p{L}\p{N}]+/gu)) {
        const range = new Range();
        range.setStart(node, index);
        range.setEnd(node, index + text.length);
        const [box, ...others] = range.getClientRects();
        if (box) words.push({ text, node, layer, frames, box, isBroken: others.some(({ top }) => top > box.top + 1) });
      }
    }
    return words;
  }

  function unreadable() {
    const words = wordsOnShow();
    const across = (a, b) => Math.min(a.right, b.right) - Math.max(a.left, b.left);
    const down = (a, b) => Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top);
    // A word's box has room above and below its letters.
    const meet = (a, b) => across(a, b) > 1 && down(a, b) > Math.min(a.height, b.height) / 3;
    const holds = (frame, box) => across(frame, box) > box.width - 1 && down(frame, box) > box.height * 0.8;
    return words.flatMap(({ text, node, layer, frames, box, isBroken }, at) => {
      if (isBroken && text.length <= LONGEST_WORD && !node.parentElement.closest("code, output"))
        return `“${text}” is broken across lines`;
      if (!frames.every((frame) => holds(frame, box))) return `“${text}” is cut off`;
      const other = words.find((word, place) => place > at && word.layer === layer && meet(word.box, box));
      return other ? `“${text}” overlaps “${other.text}”` : [];
    });
  }

  function layoutFaults() {
    const { scrollWidth, clientWidth } = document.documentElement;
    return [...(scrollWidth > clientWidth ? ["the page scrolls sideways"] : []), ...smallTargets(), ...unreadable()];
  }

  let [stops, unreached, faults] = [[], new Set(), []];
  // Of a group of radio buttons, Tab reaches one and the arrows the rest.
  const tabStops = () => controls().filter((control) => control.type !== "radio" || control.checked);

  /** Gives the first control the focus, and says how many there are. */
  function startWalk() {
    stops = tabStops();
    [unreached, faults] = [new Set(stops.slice(1)), []];
    stops[0].focus();
    return stops.length;
  }

  function focusFaults() {
    const target = document.activeElement;
    if (target === document.body) return ["the focus is lost"];
    if (getComputedStyle(target).outlineStyle === "none") return [`${nameOf(target)} does not show the focus`];
    const [{ left, top, bottom, width }] = target.getClientRects();
    // Of a box that is taller than the window, a part is enough.
    const middle = (Math.max(0, top) + Math.min(innerHeight, bottom)) / 2;
    const isSeen = target.contains(document.elementFromPoint(left + width / 2, middle));
    return isSeen ? [] : [`${nameOf(target)} has the focus out of sight`];
  }

  addEventListener("keyup", ({ key }) => {
    if (key !== "Tab") return;
    unreached.delete(document.activeElement);
    faults.push(...focusFaults());
  });

  /** Undefined if the number of controls has changed since the walk began. */
  function walkFaults() {
    if (tabStops().length !== stops.length) return undefined;
    return [...faults, ...[...unreached].map((control) => `Tab does not reach ${nameOf(control)}`)];
  }

  window.usable = { layoutFaults, focusFaults, startWalk, walkFaults };
})();
