import type { Run } from "./play.ts";

/** One line for a run that held. For one that did not, all that is needed to understand it and to play it again. */
export function describeRun({ seed, days, postgresUrl, journal, failure }: Run): string {
  if (!failure)
    return `Seed ${seed}: every invariant held to the end of day ${days}, through ${journal.lines.length} steps.`;
  const { invariant, fault, order, lastSteps } = failure;
  return [
    `Seed ${seed} broke "${invariant}".`,
    `${order ? `${order}: ` : ""}${fault}`,
    "",
    `The last steps${order ? ` for ${order}` : ""}:`,
    ...lastSteps.map((step) => `  ${step}`),
    "",
    `To play it again: npm run simulate -- --seed ${seed} --days ${days}${postgresUrl ? " --postgres" : ""}`,
  ].join("\n");
}
