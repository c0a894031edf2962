import { legLabels } from "@hamper/domain/scheduling/leg-kind";
import { describeSlot } from "@hamper/domain/time/describe-time";
import { m } from "@hamper/messages";
import { useQuery } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { Banner } from "../../../components/banner.tsx";
import { OrderLink } from "../../../components/orders/order-link.tsx";
import { Section } from "../../../components/section.tsx";
import { clashesQuery } from "../../../components/settings/queries.ts";

export function Clashes(): ReactNode {
  const clashes = useQuery(clashesQuery).data ?? [];
  if (clashes.length === 0) return null;
  return (
    <Section title={m.settings_clashes_title()}>
      <Banner tone="warning">{m.settings_clashes()}</Banner>
      <ul className="grid gap-2 tabular-nums">
        {clashes.map(({ order, leg, date, time, evening }) => (
          <li key={order.id + leg} className="flex flex-wrap gap-x-3">
            <OrderLink order={order} />
            <span className="min-w-0 flex-1 truncate">
              <bdi>{order.customer_first_name}</bdi>
            </span>
            <span className="text-muted">{legLabels[leg]()}</span>
            <span>{describeSlot(date, time, new Date(), evening)}</span>
          </li>
        ))}
      </ul>
    </Section>
  );
}
