/** Returns a way to read every toast that is raised from now on, since one may go before the next has come. */
export async function recordToasts(page) {
  const words = await page.evaluateHandle(() => {
    const raised = new Map();
    new MutationObserver(() => {
      for (const toast of document.querySelectorAll("[data-sonner-toast]"))
        raised.set(toast, toast.textContent);
    }).observe(document.body, { childList: true, subtree: true });
    return raised;
  });
  return () => words.evaluate((raised) => [...raised.values()]);
}
