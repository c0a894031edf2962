/** A fixture that keeps a provider's stand-in running for one test: `twilio: standIn(startTwilio)`. */
export function standIn(start) {
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern.
  return async ({}, use) => {
    const server = await start();
    await use(server);
    await server.close();
  };
}
