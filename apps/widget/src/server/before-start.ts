/**
 * Looks after a page that is on screen before its script has arrived. Its text is written into the page, so it may
 * use nothing from outside itself.
 */
export function beforeStart(): void {
  const { dataset } = document.documentElement;
  const waiting = new AbortController();
  const listening = { capture: true, signal: waiting.signal };
  // By their places, since React draws afresh a page that a translator or an extension has changed.
  const pressed = new Set<number>();
  const unheard: Event[] = [];
  const buttons = (): HTMLButtonElement[] => [
    ...document.querySelectorAll<HTMLButtonElement>("#root button"),
  ];
  let scriptLost = false;

  // Someone who is part of the way through is not shown step 1 meanwhile. See `tab-storage.ts` for the names.
  try {
    const isHere = (name: string): boolean => name.split("?")[0] === `draft ${location.pathname}`;
    const isBegun = (draft?: string): boolean => Boolean(draft && JSON.parse(draft).services?.length !== 0);
    if (
      isBegun(history.state?.draft) ||
      Object.entries(sessionStorage).some(([name, draft]) => isHere(name) && isBegun(draft))
    )
      dataset.resuming = "true";
  } catch {
    // A third-party frame may have no storage.
  }

  function fetchScripts(): void {
    for (const shelf of document.head.querySelectorAll("template"))
      shelf.replaceWith(document.importNode(shelf.content, true));
  }

  function holdPress(event: Event): void {
    const button = (event.target as Element).closest<HTMLButtonElement>("#root button");
    if (!button) return;
    event.preventDefault();
    event.stopPropagation();
    pressed.add(buttons().indexOf(button));
    button.ariaBusy = "true";
    if (scriptLost) location.reload();
  }

  /** A host may speak as soon as the frame has loaded. */
  function holdMessage(event: MessageEvent): void {
    const { data, origin, source } = event;
    event.stopImmediatePropagation();
    unheard.push(new MessageEvent("message", { data, origin, source }));
  }

  /** A browser does not ask twice for a script that it failed to get, so the next press loads the page again. */
  function noteLostScript({ target }: Event): void {
    if (!(target instanceof HTMLScriptElement)) return;
    scriptLost = true;
    stopShowingWait();
  }

  function stopShowingWait(): void {
    delete dataset.resuming;
    for (const button of buttons()) button.ariaBusy = null;
  }

  function start(): void {
    waiting.abort();
    stopShowingWait();
    for (const message of unheard) dispatchEvent(message);
    for (const button of [...pressed].map((place) => buttons()[place])) button?.click();
  }

  addEventListener("click", holdPress, listening);
  addEventListener("message", holdMessage, listening);
  addEventListener("error", noteLostScript, listening);
  addEventListener("started", start, listening);
  addEventListener("DOMContentLoaded", () => {
    new PerformanceObserver((paints) => {
      if (paints.getEntriesByName("first-contentful-paint").length > 0) fetchScripts();
    }).observe({ type: "paint", buffered: true });
    // A frame that is out of sight is not painted.
    setTimeout(fetchScripts, dataset.resuming ? 0 : 500);
  });
}
