/** A page that the server drew is on show before its script is fetched. This waits until the script has taken over. */
export async function openStarted(page, address, options) {
  await page.addInitScript(() => {
    window.started = new Promise((resolve) => addEventListener("started", () => resolve()));
  });
  await page.goto(address, options);
  await page.evaluate(() => window.started);
}
