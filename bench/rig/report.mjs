/** Prints objects as a Markdown table, headed by their keys. */
export function printTable(rows) {
  const headings = Object.keys(rows[0]);
  const lines = [headings, headings.map(() => "---"), ...rows.map(Object.values)];
  for (const cells of lines) console.log(`| ${cells.join(" | ")} |`);
}

export function percentile(numbers, share) {
  return numbers.toSorted((a, b) => a - b)[Math.floor(share * numbers.length)];
}

export const median = (numbers) => percentile(numbers, 0.5);

export const verdict = (met) => (met ? "met" : "MISSED");
