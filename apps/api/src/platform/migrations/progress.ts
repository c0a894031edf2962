const leastGapMs = 2000;
const longestGapMs = 30_000;

/** Says how far long work has come: at its start and end, and between them at each tenth, or twice a minute. */
export function showProgress(what: string, total: number): (done: number) => void {
  let last: { at: number; tenths: number } | undefined;
  return (done) => {
    const percent = Math.floor((100 * done) / total);
    const now = { at: performance.now(), tenths: Math.floor(percent / 10) };
    const gapMs = last?.tenths === now.tenths ? longestGapMs : leastGapMs;
    if (last && done < total && now.at - last.at < gapMs) return;
    last = now;
    console.error(`${what}: ${done.toLocaleString("en")} of ${total.toLocaleString("en")} (${percent}%)`);
  };
}
