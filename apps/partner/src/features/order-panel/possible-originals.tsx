import { possibleOriginals } from "@hamper/domain/orders/duplicates";
import type { OrderView } from "@hamper/domain/orders/order-view";
import { useQuery } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { OrderLink } from "../../components/orders/order-link.tsx";
import { StatusBadge } from "../../components/orders/status-badge.tsx";
import { otherOrdersQuery } from "./queries.ts";

/** The way from a "Possible duplicate" to the order that it may repeat. */
export function PossibleOriginals({ order }: { order: OrderView }): ReactNode {
  const { data } = useQuery(otherOrdersQuery(order.id));
  return possibleOriginals(order, data?.newest ?? []).map((other) => (
    <p key={other.id} className="mt-1 flex items-center gap-2 [&>a]:underline">
      <OrderLink order={other} />
      <StatusBadge status={other.status} />
    </p>
  ));
}
