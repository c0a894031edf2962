import { m } from "@hamper/messages";
import type { ReactNode } from "react";
import { OrderLink } from "../../components/orders/order-link.tsx";
import { StatusBadge } from "../../components/orders/status-badge.tsx";
import { Section } from "../../components/section.tsx";
import { DeleteButton } from "./delete-button.tsx";
import { usePracticeOrders } from "./queries.ts";

/** They are in no list of history, so this is where to find one that has ended. */
export function PracticeOrders(): ReactNode {
  const orders = usePracticeOrders();
  if (orders.length === 0) return null;
  return (
    <div className="card">
      <Section title={m.practice_orders()}>
        <p className="-mt-2 text-muted">{m.practice_orders_about()}</p>
        <ul className="grid gap-2">
          {orders.map((order) => (
            <li key={order.id} className="flex items-center gap-3">
              <span className="link">
                <OrderLink order={order} />
              </span>
              <span className="min-w-0 flex-1 truncate">
                <bdi>{order.customer_first_name}</bdi>
              </span>
              <StatusBadge status={order.stage} />
              <DeleteButton order={order} />
            </li>
          ))}
        </ul>
      </Section>
    </div>
  );
}
