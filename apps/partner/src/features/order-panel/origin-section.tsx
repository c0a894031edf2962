import { clickIds } from "@hamper/domain/attribution/tags";
import type { OrderView } from "@hamper/domain/orders/order-view";
import { m } from "@hamper/messages";
import type { ReactNode } from "react";
import { sourceLabel } from "../../components/orders/source-label.ts";
import { Fact, Facts, Section } from "../../components/section.tsx";

export function OriginSection({ order }: { order: OrderView }): ReactNode {
  const tags = order.attribution ?? {};
  const facts: [label: string, text: string | undefined][] = [
    [m.channel_label(), order.channel?.name],
    [m.channel_external_id(), order.external_id ?? undefined],
    [m.funnel_source(), sourceLabel(order.traffic_source)],
    [m.origin_medium(), tags.utm_medium],
    [m.origin_campaign(), tags.utm_campaign ?? tags.utm_id],
    [m.origin_term(), tags.utm_term],
    [m.origin_content(), tags.utm_content],
    [m.origin_referrer(), tags.referrer],
    [m.origin_site(), tags.site],
    [m.origin_click(), clickIds.filter((name) => tags[name]).join(", ")],
  ];
  return (
    <Section title={m.origin_title()}>
      <Facts>
        {facts.map(([label, text]) => (
          <Fact key={label} label={label}>
            {text && <bdi>{text}</bdi>}
          </Fact>
        ))}
      </Facts>
    </Section>
  );
}
