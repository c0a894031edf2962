import { needsReminder, reminderLeadMs } from "@hamper/domain/messages/occasions";
import { dubaiDate, dubaiMinute } from "@hamper/domain/time/dubai-time";
import { and, eq, isNull, notExists, sql } from "drizzle-orm";
import { partnerById } from "../../identity/partners/partner.ts";
import { findOrder } from "../../orders/records/find-orders.ts";
import { legs } from "../../orders/records/tables.ts";
import type { Job } from "../../platform/jobs/job.ts";
import { tryEach } from "../../platform/jobs/try-each.ts";
import { messageCustomer } from "./queue-messages.ts";
import { messages } from "./tables.ts";

export const remindCustomers: Job = {
  name: "remind-customers",
  cron: "*/10 * * * *",

  async run(installation): Promise<void> {
    const { db } = installation;
    const now = installation.now();
    const horizon = new Date(now.getTime() + reminderLeadMs);
    const reminded = db
      .select()
      .from(messages)
      .where(
        and(
          eq(messages.orderId, legs.orderId),
          eq(messages.kind, "reminder"),
          eq(messages.occasion, legs.attempt),
        ),
      );
    const nearPickups = await db
      .select({ partnerId: legs.partnerId, orderId: legs.orderId })
      .from(legs)
      .where(
        and(
          isNull(legs.outcome),
          eq(legs.kind, "pickup"),
          sql`(${legs.date}, ${legs.startMinute}) > (${dubaiDate(now)}, ${dubaiMinute(now)})`,
          sql`(${legs.date}, ${legs.startMinute}) <= (${dubaiDate(horizon)}, ${dubaiMinute(horizon)})`,
          notExists(reminded),
        ),
      );

    await tryEach(nearPickups, async ({ partnerId, orderId }) => {
      const order = await findOrder(db, partnerId, orderId);
      if (!needsReminder(order, now)) return;
      const partner = await partnerById(db, partnerId);
      const reminder = { kind: "reminder", occasion: order.pickup.attempt } as const;
      await db.transaction((tx) => messageCustomer(installation, tx, partner, order, reminder));
    });
  },
};
