/** It can stop only at a time that is still ahead. A leap of 20 seconds would time out every request on its way. */
export async function stopClock(page) {
  await page.clock.pauseAt((await page.evaluate(() => Date.now())) + 5000);
}
