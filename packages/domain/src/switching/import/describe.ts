import { m } from "@hamper/messages";
import { fullName } from "../../customers/full-name.ts";
import { formatPhone } from "../../customers/phone.ts";
import { excerpt } from "../../importing/sheet.ts";
import { nameIn } from "../../language/name-in.ts";
import { formatAed } from "../../money/fils.ts";
import type { Order } from "../../orders/order.ts";
import { statusLabels } from "../../orders/status-labels.ts";
import { sumOfLines } from "../../pricing/totals.ts";
import { windowText } from "../../scheduling/slot.ts";
import { anyTime, describeDate, describeWindow } from "../../time/describe-time.ts";

/** All that was read from an order's rows, for a preview to be checked against the file. */
export function describeCarried(order: Order, paidFils = 0): string {
  const { ticket, contact, services, pickup, delivery } = order;
  const time = windowText(delivery) === anyTime ? "" : ` ${describeWindow(windowText(delivery))}`;
  const bill = {
    total: order.billed ? formatAed(sumOfLines(order.lines)) : m.switch_no_bill(),
    paid: formatAed(paidFils),
  };
  return [
    ticket && `\u2068${ticket}\u2069`,
    `\u2068${fullName(contact)}\u2069`,
    `\u2066${formatPhone(contact.phoneNumber)}\u2069`,
    `\u2068${excerpt(services.map((service) => nameIn(service)).join(", "), 60)}\u2069`,
    order.stage === "picked_up" ? m.switch_stage_received() : statusLabels[order.stage](),
    m.switch_row_dates({ received: describeDate(pickup.date), promised: describeDate(delivery.date) + time }),
    m.switch_row_money(bill),
    delivery.mode === "counter" ? m.switch_collects() : m.switch_delivered_by_us(),
  ]
    .filter(Boolean)
    .join(" · ");
}
