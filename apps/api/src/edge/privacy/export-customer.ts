import { CustomerOrder, OrderView } from "@hamper/domain/orders/order-view";
import * as v from "valibot";
import type { Partner } from "../../identity/partners/partner.ts";
import { orderView } from "../../orders/records/order-view.ts";
import { onlyListed } from "../../platform/http/only-listed.ts";
import type { Installation } from "../../platform/installation/installation.ts";
import type { Subject } from "./find-subject.ts";
import { moneyOf } from "./money-of.ts";
import { personalData } from "./personal-data.ts";

/** The file may be passed around, and an order's link would let its reader act as the customer. */
const ExportedOrder = v.object({
  id: v.string(),
  ...v.omit(CustomerOrder, ["order_link"]).entries,
  ...v.pick(OrderView, ["attribution", "traffic_source"]).entries,
  visit: v.nullable(v.object({ device: v.string(), obstacles: v.array(v.string()) })),
});

/** Everything that the laundry holds about one customer, as JSON that a person can read. */
export async function exportCustomer(
  installation: Installation,
  partner: Partner,
  subject: Subject,
): Promise<string> {
  const { db, config, now } = installation;
  const file: Record<string, unknown> = {
    laundry: partner.settings.name,
    exportedAt: now(),
    phone: subject.phone,
    customerSince: subject.createdAt,
    orders: subject.orders.map((order) =>
      onlyListed(ExportedOrder, { ...orderView(config, partner, order), visit: order.visit }),
    ),
    ...(await moneyOf(db, subject)),
  };
  for (const [name, kind] of Object.entries(personalData)) file[name] = await kind.read?.(db, subject);
  return JSON.stringify(file, null, 2);
}
