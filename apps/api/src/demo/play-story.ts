import { randomUUID } from "node:crypto";
import { nextInvoice } from "@hamper/domain/invoices/next-invoice";
import { act } from "@hamper/domain/orders/act";
import { Action } from "@hamper/domain/orders/action";
import { balanceDueFils } from "@hamper/domain/orders/balance";
import { book } from "@hamper/domain/orders/book";
import { BookingRequest } from "@hamper/domain/orders/booking-request";
import { eventDetails } from "@hamper/domain/orders/event-details";
import type { Order } from "@hamper/domain/orders/order";
import { postToLedger } from "@hamper/domain/orders/post-to-ledger";
import type { Settings } from "@hamper/domain/partners/settings";
import { ratedTechnicianIds } from "@hamper/domain/ratings/rating-rules";
import { hoursIn } from "@hamper/domain/scheduling/capacity";
import { legKinds } from "@hamper/domain/scheduling/leg-kind";
import * as v from "valibot";
import { actorColumns } from "../identity/people/actor-columns.ts";
import { invoiceColumns } from "../money/invoices/issue-invoices.ts";
import { type HistoryFacts, historyRow } from "../orders/life-cycle/record-change.ts";
import { derivedColumns, legRow } from "../orders/records/stored-order.ts";
import { newToken } from "../platform/secrets/tokens.ts";
import type { Records } from "./records.ts";
import type { Story } from "./story.ts";

/** Takes a story through the real rules, with no database, and adds what comes of it to the records. */
export function playStory(story: Story, partnerId: string, settings: Settings, records: Records): void {
  const { bookedAt, booker, source, request } = story;
  const circumstances = { settings, source, verified: true, now: bookedAt, chosenAt: bookedAt };
  let order = spreadOverHours(book(v.parse(BookingRequest, request), circumstances), records.orders.length);
  const orderId = randomUUID();
  const whose = { orderId, partnerId };
  let [version, updatedAt] = [0, bookedAt];

  function record(happening: Omit<HistoryFacts, "before">, note?: string): void {
    const before = happening.event === "book" ? null : order;
    records.events.push({ ...historyRow({ id: orderId, partnerId }, { ...happening, before }), note });
    [order, version, updatedAt] = [happening.after, version + 1, happening.at];
  }

  record({ event: "book", at: bookedAt, actor: booker, after: order });
  for (const { at, actor, deed } of story.scenes) {
    if (deed.action === "pay") {
      const payment = { kind: "payment", method: deed.method, amountFils: balanceDueFils(order) } as const;
      records.payments.push({ ...whose, ...actorColumns(actor), ...payment, key: randomUUID(), at });
      const details = { method: deed.method, amountFils: payment.amountFils };
      record({ event: "payment", at, actor, after: postToLedger(order, [], payment).order, details });
    } else if (deed.action === "rate") {
      const { stars, comment } = deed;
      records.ratings.push({ ...whose, stars, comment, createdAt: at });
      records.ratedTechnicians.push(
        ...ratedTechnicianIds(order).map((technicianId) => ({ orderId, technicianId, stars })),
      );
    } else if (deed.action === "complain") {
      records.complaints.push({ orderId, at, ...deed });
    } else {
      const action = v.parse(Action, deed);
      const after = act(order, action, { now: at, actor, settings }).order;
      record(
        { event: action.action, at, actor, after, details: eventDetails(action, order, after) },
        action.note,
      );
      const invoice = action.action === "mark_delivered" && nextInvoice(order, [], settings);
      if (invoice) records.invoices.push({ ...whose, ...invoiceColumns(invoice), issuedAt: at });
    }
  }

  const phone = order.contact.phoneNumber;
  const customer = records.customers.get(phone) ?? {
    id: randomUUID(),
    partnerId,
    phone,
    createdAt: bookedAt,
  };
  records.customers.set(phone, customer);
  records.legs.push(...legKinds.map((kind) => legRow({ id: orderId, partnerId }, order[kind])));
  records.orders.push({
    ...order,
    ...derivedColumns(order),
    id: orderId,
    partnerId,
    customerId: customer.id,
    apiKeyId: booker.kind === "api_key" ? booker.id : null,
    linkToken: newToken(),
    version,
    createdAt: bookedAt,
    updatedAt,
  });
}

/** Wide slots take their hours in turn, as they would by always taking the emptiest. */
function spreadOverHours(order: Order, turn: number): Order {
  const spread = { ...order };
  for (const kind of legKinds) {
    const hours = hoursIn(order[kind]);
    spread[kind] = { ...order[kind], hour: hours[turn % hours.length] ?? order[kind].hour };
  }
  return spread;
}
