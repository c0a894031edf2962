import { campaignOf } from "@hamper/domain/attribution/attribution";
import { withFlag } from "@hamper/domain/orders/flags";
import type { Order } from "@hamper/domain/orders/order";
import { Refusal } from "@hamper/domain/refusal";
import { slotOf, slotStart } from "@hamper/domain/scheduling/slot";
import { occurrenceOf } from "@hamper/domain/series/occurrence";
import { bookingHorizon, dateAfter } from "@hamper/domain/series/plan";
import { repeatCount } from "@hamper/domain/series/repeat-count";
import { and, eq, lte, type SQL, sql } from "drizzle-orm";
import { customerWithPhone } from "../../customers/profiles/customer-with-phone.ts";
import { type Partner, partnerById } from "../../identity/partners/partner.ts";
import { entriesCounted } from "../../identity/partners/price-list.ts";
import { zonesOfLegs } from "../../identity/partners/zones.ts";
import { type Database, onlyRow } from "../../platform/database/database.ts";
import type { Installation } from "../../platform/installation/installation.ts";
import type { Job } from "../../platform/jobs/job.ts";
import { tryEach } from "../../platform/jobs/try-each.ts";
import { insertOrder } from "../life-cycle/insert-order.ts";
import { findOrders } from "../records/find-orders.ts";
import { takePlaces } from "../scheduling/take-places.ts";
import { inSeries } from "./find-series.ts";
import { type SeriesRow, series, seriesOrders } from "./tables.ts";

/** Books each series' pickups a week ahead. */
export const bookOccurrences: Job = {
  name: "book-occurrences",
  cron: "*/15 * * * *",
  async run(installation): Promise<void> {
    const { db, now } = installation;
    const due = await db.select({ id: series.id }).from(series).where(isDue(now()));
    await tryEach(due, ({ id }) => catchUp(installation, id));
  },
};

function isDue(now: Date): SQL | undefined {
  return and(sql`${series.status} = 'running'`, lte(series.nextDate, bookingHorizon(now)));
}

function catchUp(installation: Installation, id: string): Promise<void> {
  return installation.db.transaction(async (tx) => {
    const now = installation.now();
    // A second run waits for this lock, and then finds the series no longer due.
    const [row] = await tx
      .select()
      .from(series)
      .where(and(eq(series.id, id), isDue(now)))
      .for("no key update");
    if (!row) return;

    let date = row.nextDate;
    for (; date <= bookingHorizon(now); date = dateAfter(row.plan, date)) {
      const missed = slotStart(slotOf(date, row.plan.pickup.time)) <= now;
      if (!missed && !row.skippedDates.includes(date)) await bookOccurrence(installation, tx, row, date);
    }
    await tx.update(series).set({ nextDate: date }).where(eq(series.id, id));
  });
}

async function bookOccurrence(
  installation: Installation,
  tx: Database,
  row: SeriesRow,
  date: string,
): Promise<void> {
  const now = installation.now();
  const partner = await partnerById(tx, row.partnerId);
  const latest = onlyRow(await findOrders(tx, partner.id, { where: inSeries(tx, row), limit: 1 }));
  const zones = await zonesOfLegs(tx, partner, latest);
  const priceList = await entriesCounted(tx, partner.id, row.plan.items ?? []);
  const occurrence = occurrenceOf(row.plan, date, latest, partner.settings, now, zones);
  const planned = repeatCount(occurrence, row.plan, latest, {
    services: partner.settings.services,
    priceList,
  });
  // Every booking locks its customer before the diary.
  await customerWithPhone(tx, partner.id, planned.contact.phoneNumber, now);
  const order = await flaggedIfFull(tx, partner, planned, now);
  const saved = await insertOrder(
    installation,
    tx,
    { partner, actor: { kind: "system" }, channel: latest.channel },
    order,
    {
      override: true,
      // Whatever brought the customer earns the whole series, but the click was for its first order alone.
      columns: {
        termsVersion: partner.termsVersion,
        attribution: campaignOf(latest.attribution),
        trafficSource: latest.trafficSource,
      },
    },
  );
  await tx.insert(seriesOrders).values({ orderId: saved.id, seriesId: row.id });
}

async function flaggedIfFull(tx: Database, partner: Partner, order: Order, now: Date): Promise<Order> {
  if (order.flags.includes("needs_rescheduling")) return order;
  try {
    return await takePlaces(tx, partner, order, { now, override: false });
  } catch (error) {
    if (error instanceof Refusal) return withFlag(order, "needs_rescheduling");
    throw error;
  }
}
