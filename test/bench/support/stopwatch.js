// Runs in the page before the app does. Timing from inside leaves out the time that Playwright takes to look.

/** The clock, read at the first chance after the next frame is painted. In an animation, frames go before any task. */
const afterPaint = () =>
  new Promise((resolve) => {
    const readClock = () => resolve(performance.now());
    requestAnimationFrame(() => {
      scheduler.postTask(readClock, { priority: 'user-blocking' });
      requestAnimationFrame(readClock);
    });
  });

/** The clock, read at the first change to `node` after which `isDone` holds. */
const changeTo = (node, kinds, isDone) =>
  new Promise((resolve) => {
    const observer = new MutationObserver(() => {
      if (!isDone()) return;
      observer.disconnect();
      resolve(performance.now());
    });
    observer.observe(node, { subtree: true, ...kinds });
  });

const CONTENT = { childList: true, characterData: true };

globalThis.stopwatch = {
  /** The middle of a matching element that is wholly in sight, picked by a number from 0 to 1. */
  find(selector, pick) {
    const spots = [...document.querySelectorAll(selector)].flatMap((element) => {
      const { left, top, width, height } = element.getBoundingClientRect();
      const spot = { x: left + width / 2, y: top + height / 2 };
      const edges = [
        [left + 2, spot.y],
        [left + width - 2, spot.y],
        [spot.x, top + 2],
        [spot.x, top + height - 2],
      ];
      return edges.every(([x, y]) => element.contains(document.elementFromPoint(x, y))) ? spot : [];
    });
    return spots[Math.floor(pick * spots.length)];
  },

  /**
   * Milliseconds from the finger's next lift until the first frame after its click is painted, until its result is in
   * the page, and until that is painted. A move is saved before it is shown, so the first frame may not hold it.
   */
  async nextTap({ within, attribute }) {
    let lifted;
    addEventListener('pointerup', ({ timeStamp }) => (lifted = timeStamp), { once: true, capture: true });
    const clicked = new Promise((resolve) => addEventListener('click', resolve, { once: true, capture: true }));
    const kinds = attribute ? { attributeFilter: [attribute] } : CONTENT;
    const watched = document.querySelector(within);
    const changed = Promise.race([
      changeTo(watched, kinds, () => lifted !== undefined),
      // A game's last move puts its ending in place of the board.
      changeTo(document, { childList: true }, () => !watched.isConnected),
    ]);
    // A solo board takes its taps from the touches themselves, and there is then no click.
    const firstFrame = Promise.race([clicked, changed]).then(afterPaint);
    const shown = await changed;
    const painted = await afterPaint();
    return { firstFrame: (await firstFrame) - lifted, shown: shown - lifted, painted: painted - lifted };
  },

  /** Goes to an address, and gives the milliseconds until each selector has been painted. */
  visit(address, selectors) {
    const from = performance.now();
    location.assign(address);
    const timeOf = async (selector) => {
      await changeTo(document, CONTENT, () => document.querySelector(selector));
      return (await afterPaint()) - from;
    };
    return Promise.all(selectors.map(timeOf));
  },

  /**
   * Milliseconds from the start of loading until the app shows the selector that the address names. The offline copy
   * ignores parameters that start with `utm_`, so the page comes from it as usual.
   */
  opened: (() => {
    const selector = new URLSearchParams(location.search).get('utm_opening');
    return selector && changeTo(document, CONTENT, () => document.querySelector(selector));
  })(),
};
