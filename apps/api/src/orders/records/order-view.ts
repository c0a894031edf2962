import { trafficSourceOfOrder } from "@hamper/domain/attribution/traffic-source";
import { lineView } from "@hamper/domain/billing/line-view";
import { speedOf } from "@hamper/domain/catalogue/speed";
import { nameIn } from "@hamper/domain/language/name-in";
import { toAed } from "@hamper/domain/money/fils";
import { offeredLines } from "@hamper/domain/orders/accept-quote";
import { balanceDueFils } from "@hamper/domain/orders/balance";
import { legStatus } from "@hamper/domain/orders/leg-status";
import { referenceOf } from "@hamper/domain/orders/order";
import type { LegView, OrderView } from "@hamper/domain/orders/order-view";
import { stageViews } from "@hamper/domain/orders/stages";
import { isCustomerCount } from "@hamper/domain/pricing/customer-count";
import { includedVatFils, totalsOf } from "@hamper/domain/pricing/totals";
import { freeAboveOf, minimumOf } from "@hamper/domain/pricing/van-charges";
import type { LegKind } from "@hamper/domain/scheduling/leg-kind";
import { windowText, writtenSlot } from "@hamper/domain/scheduling/slot";
import type { Partner } from "../../identity/partners/partner.ts";
import type { Config } from "../../platform/config/config.ts";
import type { StoredOrder } from "./stored-order.ts";

export function orderView(config: Config, { settings }: Partner, order: StoredOrder): OrderView {
  const { contact, pickup, delivery, agreedDelivery } = order;
  const totals = totalsOf(order.lines);
  const freeAboveFils = freeAboveOf(order);
  return {
    id: order.id,
    ref_no: referenceOf(order.number),
    ticket: order.ticket || null,
    status: stageViews[order.stage].status,
    stage: order.stage,
    version: order.version,
    customer_first_name: contact.firstName,
    customer_last_name: contact.lastName,
    customer_company: contact.company ?? null,
    customer_phone: contact.phoneNumber,
    customer_email: contact.email,
    customer_comments: contact.comments,
    address: order.address,
    delivery_address: order.deliveryAddress,
    zone: order.zone && { id: order.zone.id, name: nameIn(order.zone) },
    services: order.services.map((service) => ({
      id: service.id,
      name: nameIn(service),
      price: toAed(service.priceFils),
    })),
    pickup_option: pickup.handover,
    pickup_date: pickup.date,
    pickup_time: windowText(pickup),
    pickup_evening: pickup.evening ?? null,
    pickup_leg: legView(order, "pickup"),
    delivery_option: delivery.handover,
    delivery_date: delivery.date,
    delivery_time: windowText(delivery),
    delivery_evening: delivery.evening ?? null,
    delivery_leg: legView(order, "delivery"),
    agreed_delivery: agreedDelivery && { date: agreedDelivery.date, ...writtenSlot(agreedDelivery) },
    express: order.express,
    express_percent: order.expressPercent,
    same_day: speedOf(order) === "same_day",
    same_day_terms: order.sameDay,
    quote: quoteView(order),
    amounts: {
      services: toAed(totals.serviceFils),
      express: toAed(totals.expressFils),
      same_day: toAed(totals.sameDayFils),
      tip: toAed(totals.tipFils),
      delivery_fee: toAed(totals.deliveryFeeFils),
    },
    lines: order.lines.map((line) => lineView(line)),
    total_amount: toAed(totals.totalFils),
    total_is_estimate: !order.billed,
    counted_by_customer: isCustomerCount(order.items),
    minimum_order: toAed(minimumOf(order)),
    free_delivery_above: freeAboveFils && toAed(freeAboveFils),
    provisional_vat: settings.trn ? toAed(includedVatFils(totals.totalFils - totals.tipFils)) : 0,
    amount_paid: toAed(order.paidFils),
    amount_credited: toAed(order.creditedFils),
    balance_due: toAed(balanceDueFils(order)),
    ask_above: order.askAboveFils && toAed(order.askAboveFils),
    awaiting_approval: order.flags.includes("awaiting_approval"),
    bill_refused: order.flags.includes("bill_refused"),
    approved_amount: order.approvedFils > 0 ? toAed(order.approvedFils) : null,
    flags: order.flags,
    verified: order.verified,
    priority: order.priority,
    practice: order.practice,
    flow: order.flow,
    source: order.source,
    channel: order.channel,
    external_id: order.externalId,
    attribution: order.attribution,
    traffic_source: trafficSourceOfOrder(order),
    frequency: order.frequency,
    terms_version: order.termsVersion,
    order_link: orderLink(config, order),
    created_at: order.createdAt.toISOString(),
    updated_at: order.updatedAt.toISOString(),
  };
}

export function orderLink({ origin }: Config, { linkToken }: Pick<StoredOrder, "linkToken">): string {
  return `${origin}/o/${linkToken}`;
}

function quoteView(order: StoredOrder): OrderView["quote"] {
  if (!order.quote) return null;
  const { amountFils, note, accepted, added = [] } = order.quote;
  const offered = order.stage === "quote_sent" ? offeredLines(order) : null;
  return {
    amount: toAed(amountFils),
    note,
    accepted,
    offer: offered && {
      lines: offered.map((line) => lineView(line)),
      total: toAed(totalsOf(offered).totalFils),
    },
    added: added.map(({ id, onTop }) => ({ id, on_top: onTop })),
  };
}

function legView(order: StoredOrder, kind: LegKind): LegView {
  const leg = order[kind];
  return {
    status: legStatus(leg),
    mode: leg.mode,
    attempt: leg.attempt,
    technician: leg.technicianId ? { id: leg.technicianId, name: order.technicianNames[kind] ?? "" } : null,
    arrived_at: leg.arrivedAt?.toISOString() ?? null,
    finished_at: leg.finishedAt?.toISOString() ?? null,
    bag_count: leg.bagCount,
  };
}
