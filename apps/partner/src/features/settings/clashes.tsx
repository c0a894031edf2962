import { legLabels } from "@hamper/domain/scheduling/leg-kind";
import { describeSlot } from "@hamper/domain/time/describe-time";
import { m } from "@hamper/messages";
import { useQuery } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { Banner } from "../../components/banner.tsx";
import { OrderLink } from "../../components/orders/order-link.tsx";
import { Section } from "../../components/section.tsx";
import { clashesQuery } from "../../components/settings/queries.ts";

const words = {
  hours: { title: m.settings_clashes_title, advice: m.settings_clashes },
  zones: { title: m.zones_clashes_title, advice: m.zones_clashes },
};

/** The stops that were booked before the hours or the zones came to rule them out. */
export function Clashes({ cause }: { cause: keyof typeof words }): ReactNode {
  const { data: all = [] } = useQuery(clashesQuery);
  const clashes = all.filter(({ noVan }) => cause === (noVan ? "zones" : "hours"));
  if (clashes.length === 0) return null;
  return (
    <Section title={words[cause].title()}>
      <Banner tone="warning">{words[cause].advice()}</Banner>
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
