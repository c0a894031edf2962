import type { OrderView } from "@hamper/domain/orders/order-view";
import { describeDay } from "@hamper/domain/time/describe-time";
import { m } from "@hamper/messages";
import { useQuery } from "@tanstack/react-query";
import { Link } from "@tanstack/react-router";
import type { ReactNode } from "react";
import { Amount, ServicesCell } from "../../components/orders/cells.tsx";
import { OrderLink } from "../../components/orders/order-link.tsx";
import { StatusBadge } from "../../components/orders/status-badge.tsx";
import { Section } from "../../components/section.tsx";
import { Loaded } from "../../components/states.tsx";
import { otherOrdersQuery } from "./queries.ts";

const shown = 5;

export function OtherOrdersSection({ order }: { order: OrderView }): ReactNode {
  const others = useQuery(otherOrdersQuery(order.id));
  const total = others.data?.total ?? 0;
  const seeAll = total > shown && (
    <Link to="/bookings/all" search={{ q: order.customer_phone }} className="link text-xs">
      {m.panel_see_all_orders({ count: total + 1 })}
    </Link>
  );
  return (
    <Section title={m.panel_other_orders()} actions={seeAll}>
      <Loaded query={others}>
        {({ newest }) =>
          newest.length === 0 ? (
            <p className="text-muted">{m.panel_first_order()}</p>
          ) : (
            <ul className="grid grid-cols-1 gap-3">
              {newest.slice(0, shown).map((other) => (
                <OtherOrder key={other.id} order={other} />
              ))}
            </ul>
          )
        }
      </Loaded>
    </Section>
  );
}

function OtherOrder({ order }: { order: OrderView }): ReactNode {
  return (
    <li className="flex items-center gap-3">
      <div className="min-w-0 flex-1">
        <p className="flex gap-2">
          <OrderLink order={order} />
          <span className="truncate text-muted">{describeDay(order.pickup_date, new Date())}</span>
        </p>
        <p className="text-muted text-xs">
          <ServicesCell services={order.services} />
        </p>
      </div>
      <StatusBadge status={order.status} />
      <Amount aed={order.total_amount} />
    </li>
  );
}
