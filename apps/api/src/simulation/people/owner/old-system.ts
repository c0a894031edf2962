import type { Result } from "@hamper/domain/routes/call";
import { addDays, type IsoDate } from "@hamper/domain/time/dubai-time";
import { anyTicket } from "../any-ticket.ts";
import { csvFile } from "../csv-file.ts";
import { followOrder } from "../customer/follow-order.ts";
import { insistWithKey } from "../insist.ts";
import { newPerson, type Person } from "../person.ts";
import { defineScreen, planErrand } from "../screen.ts";
import { today } from "../timing.ts";

/** Bringing in the orders that are already in the shop. */
export const oldSystem = defineScreen<IsoDate>({
  read: async (me) => [today(me)],
  label: (date) => `old orders on ${date}`,
  withinMinutes: 30,
  errands: {
    carryOver: { chance: 0.3, when: () => true, run: carryOver },
    importOrders: {
      chance: 0.1,
      when: () => true,
      async run(date, me): Promise<void> {
        const rows = [oldRow(date, me), oldRow(date, me)];
        await importRows(rows.slice(1), me);
        planErrand(me, me.random.below(300), "importAgain", date, () => importRows(rows, me));
      },
    },
    importWrongFile: {
      chance: 0.05,
      when: () => true,
      async run(date, me): Promise<void> {
        const rows = [oldRow(date, me), oldRow(date, me)];
        const { importId: id } = await importRows(rows, me);
        if (!id) return;
        planErrand(me, me.random.below(60), "undoImport", date, () =>
          me.api("POST /api/order-imports/:id/undo", { params: { id } }),
        );
        if (me.random.chance(0.5)) planErrand(me, 60, "importAgain", date, () => importRows(rows, me));
      },
    },
  },
});

/** Nothing, part or all of it was paid. */
function oldBill({ random }: Person): { totalFils: number; paidFils: number } {
  const totalFils = 3000 + 25 * random.below(400);
  return { totalFils, paidFils: random.pick([0, 2000, 2000, totalFils]) };
}

async function carryOver(date: IsoDate, me: Person): Promise<void> {
  const { api, random, plan } = me;
  const household = random.pick(plan.customers);
  const old = {
    ...household,
    ...(random.chance(0.8) ? oldBill(me) : { paidFils: 2000 }),
    ticket: anyTicket(me),
    receivedDate: addDays(date, -2),
    promisedDate: addDays(date, random.below(3) - 1),
    stage: random.pick(["received", "cleaning", "ready"] as const),
    collects: random.chance(0.5),
    serviceIds: ["clean-iron"],
  };
  const order = await insistWithKey(random, (key) =>
    api("POST /api/orders/carry-over", { body: { key, ...old } }),
  );
  followOrder(newPerson(me, "customer", order.customer_first_name), order);
}

function oldRow(date: IsoDate, me: Person): Record<string, string | number> {
  const { customerDetails, address } = me.random.pick(me.plan.customers);
  const { totalFils, paidFils } = oldBill(me);
  return {
    Ticket: anyTicket(me),
    Total: totalFils / 100,
    Paid: paidFils / 100,
    Name: customerDetails.firstName ?? "",
    Phone: customerDetails.phoneNumber ?? "",
    Promised: addDays(date, me.random.below(2)),
    Status: me.random.pick(["Pending", "Washing", "Ready"]),
    Items: "Two kanduras",
    Address: me.random.pick(["", address?.street ?? ""]),
  };
}

function importRows(
  rows: Record<string, string | number>[],
  { api }: Person,
): Promise<Result<"POST /api/orders/import">> {
  return api("POST /api/orders/import", { file: csvFile(rows) });
}
