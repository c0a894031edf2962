import { formatAddress } from "@hamper/domain/addresses/address";
import type { SalesChannel } from "@hamper/domain/channels/channel";
import { fullName } from "@hamper/domain/customers/full-name";
import { balanceDueFils, revenueFils } from "@hamper/domain/orders/balance";
import { isCurrent, type Leg } from "@hamper/domain/orders/leg";
import type { Order } from "@hamper/domain/orders/order";
import { isHandedOver } from "@hamper/domain/orders/stages";
import { totalsOf } from "@hamper/domain/pricing/totals";
import type { LegKind } from "@hamper/domain/scheduling/leg-kind";
import { searchForm } from "@hamper/domain/search/search-terms";
import type { legs, orders } from "./tables.ts";

export type OrderRow = typeof orders.$inferSelect;

/** An order as the rules know it, with its identity, its channel and its technicians' names. */
export type StoredOrder = Order &
  OrderRow & { technicianNames: Record<LegKind, string | null>; channel: SalesChannel | null };

/** The columns that follow from the order itself. */
export function derivedColumns(
  order: Order & Partial<Pick<OrderRow, "externalId">>,
): Pick<OrderRow, "totalFils" | "revenueFils" | "unpaidFils" | "searchText"> {
  const { contact, address, deliveryAddress, services } = order;
  const words = [
    ...[order.ticket, order.externalId].filter(Boolean),
    fullName(contact),
    contact.phoneNumber,
    contact.email,
    contact.company?.name ?? "",
    address ? formatAddress(address) : "",
    ...(deliveryAddress ? [formatAddress(deliveryAddress)] : []),
  ];
  return {
    totalFils: totalsOf(order.lines).totalFils,
    revenueFils: revenueFils(order),
    unpaidFils: isHandedOver(order.stage) ? Math.max(0, balanceDueFils(order)) : 0,
    searchText: searchForm([...words, ...services.map(({ name }) => name)].join(" ")),
  };
}

export function legRow(order: Pick<OrderRow, "id" | "partnerId">, leg: Leg): typeof legs.$inferInsert {
  return { evening: null, ...leg, orderId: order.id, partnerId: order.partnerId, current: isCurrent(leg) };
}
