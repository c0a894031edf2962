import { timelineOf } from "@hamper/domain/order-links/timeline";
import type { Tracking } from "@hamper/domain/order-links/tracking";
import { standingEvents } from "@hamper/domain/orders/moves";
import type { Stage } from "@hamper/domain/orders/stages";
import { standingEntries } from "@hamper/domain/payments/correction";
import { readCustomerChat } from "../../care/chat/read-chat.ts";
import { customerComplaints } from "../../care/complaints/find-complaints.ts";
import { customerRating } from "../../care/ratings/list-ratings.ts";
import type { Partner } from "../../identity/partners/partner.ts";
import { invoiceLinksOf } from "../../money/invoices/find-invoices.ts";
import { ledgerOf } from "../../money/payments/ledger-of.ts";
import { eventsOf } from "../../orders/records/order-events.ts";
import { orderView } from "../../orders/records/order-view.ts";
import type { StoredOrder } from "../../orders/records/stored-order.ts";
import { seriesView } from "../../orders/series/series-view.ts";
import type { Installation } from "../../platform/installation/installation.ts";
import { findRouteProgress } from "./find-route-progress.ts";

export async function trackOrder(
  installation: Installation,
  partner: Partner,
  order: StoredOrder,
): Promise<Tracking> {
  const { db, config } = installation;
  return {
    order: orderView(config, partner, order),
    timeline: timelineOf([...beforeEntry(order), ...standingEvents(await eventsOf(db, order))]),
    needsNewTime: order.flags.includes("needs_rescheduling"),
    ...(await findRouteProgress(installation, partner, order)),
    chat: await readCustomerChat(db, order.id),
    complaints: await customerComplaints(db, order.id),
    entries: standingEntries(await ledgerOf(db, order)),
    invoices: await invoiceLinksOf(db, order),
    series: await seriesView(installation, order),
    ...(await customerRating(installation, order)),
  };
}

/** The shop had an order that was carried over before its history begins. */
function beforeEntry({ source, createdAt }: StoredOrder): { at: Date; toStage: Stage }[] {
  return source === "carried_over" ? [{ at: createdAt, toStage: "picked_up" }] : [];
}
