import { formatAddress } from "@hamper/domain/addresses/address";
import { clickIds } from "@hamper/domain/attribution/tags";
import { describeItems } from "@hamper/domain/billing/line-view";
import { formatPhone } from "@hamper/domain/customers/phone";
import { flagLabels } from "@hamper/domain/orders/flags";
import type { ExportQuery } from "@hamper/domain/orders/order-query";
import type { OrderView } from "@hamper/domain/orders/order-view";
import { shownSpeed } from "@hamper/domain/orders/shown-speed";
import { clockText } from "@hamper/domain/time/clock";
import { dubaiDate, dubaiMinute } from "@hamper/domain/time/dubai-time";
import type { Partner } from "../../identity/partners/partner.ts";
import type { Columns } from "../../platform/http/send-csv.ts";
import type { Installation } from "../../platform/installation/installation.ts";
import { listOrders, matching } from "./list-orders.ts";
import { orderView } from "./order-view.ts";
import { ordersNumbered, sortOrders } from "./sort-orders.ts";

/** Programs read these headings, so they are never translated, and new ones go last. */
export const orderColumns: Columns<OrderView> = {
  Reference: (order) => order.ref_no,
  "Received (UAE time)": ({ created_at }) =>
    `${dubaiDate(new Date(created_at))} ${clockText(dubaiMinute(new Date(created_at)))}`,
  Status: (order) => order.status,
  "First name": (order) => order.customer_first_name,
  "Last name": (order) => order.customer_last_name,
  Phone: (order) => formatPhone(order.customer_phone),
  Email: (order) => order.customer_email,
  Address: ({ address }) => (address ? formatAddress(address) : ""),
  Services: (order) => order.services.map(({ name }) => name).join("; "),
  "Pickup date": (order) => order.pickup_date,
  "Pickup time": (order) => order.pickup_time,
  "Pickup technician": (order) => order.pickup_leg.technician?.name ?? "",
  "Delivery date": (order) => order.delivery_date,
  "Delivery time": (order) => order.delivery_time,
  "Delivery technician": (order) => order.delivery_leg.technician?.name ?? "",
  "Total (AED)": (order) => order.total_amount,
  "Total is an estimate": (order) => (order.total_is_estimate ? "yes" : "no"),
  "Balance due (AED)": (order) => order.balance_due,
  Flags: (order) => order.flags.map((flag) => flagLabels[flag]()).join("; "),
  Comments: (order) => order.customer_comments,
  "Terms version": (order) => order.terms_version ?? "",
  Zone: (order) => order.zone?.name ?? "",
  "Old ticket": (order) => order.ticket ?? "",
  "Pickup evening": (order) => order.pickup_evening ?? "",
  "Delivery evening": (order) => order.delivery_evening ?? "",
  Items: (order) => describeItems(order.lines).join("; "),
  Speed: shownSpeed,
  Source: (order) => order.traffic_source,
  Medium: ({ attribution }) => attribution?.utm_medium ?? "",
  Campaign: ({ attribution }) => attribution?.utm_campaign ?? "",
  Term: ({ attribution }) => attribution?.utm_term ?? "",
  Content: ({ attribution }) => attribution?.utm_content ?? "",
  "Referring site": ({ attribution }) => attribution?.referrer ?? "",
  "Booked on site": ({ attribution }) => attribution?.site ?? "",
  "Click ids": ({ attribution }) =>
    clickIds.flatMap((name) => (attribution?.[name] ? `${name}=${attribution[name]}` : [])).join("; "),
  Channel: ({ channel }) => channel?.name ?? "",
  "External id": (order) => order.external_id ?? "",
  "Delivery address": ({ delivery_address }) => (delivery_address ? formatAddress(delivery_address) : ""),
};

/** Small enough to be garbage before V8 promotes it. Batches of 500 pile up by the hundred megabytes. */
const batchSize = 100;
/** There, every request waits for the batch in hand. */
const embeddedBatchSize = 20;

/** Every matching order, a batch at a time, so that an export of any size needs little memory. */
export async function* orderBatches(
  { db, config }: Installation,
  partner: Partner,
  { sort, ...filter }: ExportQuery,
): AsyncGenerator<OrderView[]> {
  const limit = config.databaseUrl ? batchSize : embeddedBatchSize;
  if (sort) {
    // Sorted once: most sorts pass over every match, and would again for each batch.
    const { numbers } = await sortOrders(db, partner.id, { where: matching(filter), sort });
    for (let start = 0; start < numbers.length; start += limit) {
      const batch = await ordersNumbered(db, partner.id, numbers.slice(start, start + limit));
      yield batch.map((order) => orderView(config, partner, order));
    }
    return;
  }
  let cursor: string | undefined;
  do {
    const { page, nextCursor } = await listOrders(db, partner.id, { ...filter, limit, cursor });
    yield page.map((order) => orderView(config, partner, order));
    cursor = nextCursor;
  } while (cursor !== undefined);
}
