import type { Page } from "@playwright/test";

/**
 * Does to a page what Chrome's translator does, from a world of its own as that does: it joins neighbouring text
 * nodes, swaps each for `<font>` elements, and goes on doing so as the page changes. The words stay as they were,
 * so that a test still finds them. It lasts until the page is next loaded.
 */
export async function translate(page: Page): Promise<void> {
  const session = await page.context().newCDPSession(page);
  const { frameTree } = await session.send("Page.getFrameTree");
  const world = await session.send("Page.createIsolatedWorld", { frameId: frameTree.frame.id });
  const { exceptionDetails } = await session.send("Runtime.evaluate", {
    expression: `(${keepTranslating})()`,
    contextId: world.executionContextId,
  });
  if (exceptionDetails) throw new Error(exceptionDetails.exception?.description);
}

function keepTranslating(): void {
  function pass(): void {
    for (const element of document.body.querySelectorAll(
      ":not(font, script, style, textarea, option, svg *)",
    )) {
      const texts = () => [...element.childNodes].filter((node) => node instanceof Text && node.data.trim());
      if (texts().length === 0 || element.closest("[translate=no]")) continue;
      element.normalize();
      for (const text of texts()) {
        const outer = document.createElement("font");
        outer.appendChild(document.createElement("font")).textContent = text.textContent;
        element.insertBefore(outer, text);
        element.removeChild(text);
      }
    }
  }
  document.documentElement.classList.add("translated-ltr");
  pass();
  new MutationObserver(() => setTimeout(pass)).observe(document.body, {
    subtree: true,
    childList: true,
    characterData: true,
  });
}
