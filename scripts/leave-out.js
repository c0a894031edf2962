/** Says that a suite cannot run on this machine. Under CI that is a failure. */
export function leaveOut(suite, remedy) {
  if (process.env.CI === "true") throw new Error(`Cannot run ${suite}. ${remedy}`);
  console.warn(`\nLeft out ${suite}. ${remedy}\n`);
}
