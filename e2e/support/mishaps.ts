/** Playwright's `times: 1` would be used up by a refresh in the background, which reads the same address. */
function onNextWrite(page, address, strike) {
  let struck = false;
  return page.route(address, (route) => {
    if (struck || route.request().method() === "GET") return route.fallback();
    struck = true;
    return strike(route);
  });
}

/** The next write to this address never reaches the server. */
export function loseWrite(page, address) {
  return onNextWrite(page, address, (route) => route.abort());
}

/** The next write to this address is carried out, but its answer never arrives. It is kept in `answer`. */
export async function loseAnswer(page, address) {
  const lost = { answer: undefined };
  await onNextWrite(page, address, async (route) => {
    lost.answer = await (await route.fetch()).json();
    return route.abort();
  });
  return lost;
}

/** A double click whose first half has been answered by the time of its second. */
export async function slowDoubleClick(button, answered) {
  const { mouse } = button.page();
  await button.click();
  await answered();
  await mouse.down({ clickCount: 2 });
  await mouse.up({ clickCount: 2 });
}

async function hold(page, address, isHeld) {
  let release = () => {};
  const released = new Promise((resolve) => (release = resolve));
  await page.route(address, async (route) => {
    if (isHeld(route.request().method())) await released;
    return route.fallback();
  });
  return { release };
}

/** Writes to this address wait on their way, until `release` is called. */
export const holdWrites = (page, address) => hold(page, address, (method) => method !== "GET");

export const holdReads = (page, address) => hold(page, address, (method) => method === "GET");

/**
 * A window that hears of no colleague's change until it tries to save. Its stream never opens, as behind a proxy that
 * holds answers back. One that was refused would poll every five seconds instead.
 */
export async function outOfTouch(page) {
  await page.route("**/api/live", () => {});
  return page;
}
