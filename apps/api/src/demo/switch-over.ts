import { addDays, dubaiDate } from "@hamper/domain/time/dubai-time";
import { newKey } from "../simulation/people/insist.ts";
import type { Team } from "../simulation/people/open-laundry.ts";
import { regulars } from "./sample-customers.ts";

/** Nobody has come for the last two since. */
const tickets = [
  { description: "4 kanduras, 2 ghutras", totalFils: 7200, paidFils: 7200, stage: "ready" },
  { description: "5 shirts, 1 suit", totalFils: 8500, paidFils: 3000, stage: "cleaning" },
  { description: "3 abayas", totalFils: 5400, stage: "received" },
  { description: "1 evening dress", totalFils: 6500, paidFils: 2000, stage: "ready", collects: true },
  { description: "2 blankets", totalFils: 5000, stage: "ready", collects: true },
] as const;

/** Enters what is on the rails on the first morning. It returns the references of those that stay there. */
export async function switchOver({ owner: { api, clock, random } }: Team): Promise<string[]> {
  const today = dubaiDate(clock.now());
  const uncollected: string[] = [];
  for (const [index, ticket] of tickets.entries()) {
    const collects = "collects" in ticket;
    const { ref_no } = await api("POST /api/orders/carry-over", {
      body: {
        ...random.pick(regulars),
        ...ticket,
        key: newKey(random),
        ticket: `T-${4811 + 3 * index}`,
        receivedDate: addDays(today, -1 - (index % 2)),
        promisedDate: addDays(today, 1),
        promisedTime: collects ? undefined : "09:00-19:00",
      },
    });
    if (collects) uncollected.push(ref_no);
  }
  return uncollected;
}
