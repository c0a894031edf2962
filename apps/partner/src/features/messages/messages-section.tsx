import { isToldByChannel } from "@hamper/domain/channels/channel";
import type { OrderView } from "@hamper/domain/orders/order-view";
import { m } from "@hamper/messages";
import { useQuery } from "@tanstack/react-query";
import { BellOff } from "lucide-react";
import type { ReactNode } from "react";
import { Banner } from "../../components/banner.tsx";
import { channelsQuery } from "../../components/channels/queries.ts";
import { Section } from "../../components/section.tsx";
import { Loaded } from "../../components/states.tsx";
import { MessageRow } from "./message-row.tsx";
import { OptInChoice } from "./opt-in-choice.tsx";
import { orderMessagesQuery } from "./queries.ts";

export function MessagesSection({ order }: { order: OrderView }): ReactNode {
  const unverified = order.flags.includes("unverified");
  const channels = useQuery({ ...channelsQuery, enabled: order.channel !== null }).data;
  const channel = channels?.find(({ id }) => id === order.channel?.id) ?? null;
  return (
    <Section title={m.msg_title()}>
      <Loaded query={useQuery(orderMessagesQuery(order.id, order.version))}>
        {({ stopped, messages }) => (
          <>
            {stopped && <Banner icon={BellOff}>{m.msg_withheld_stopped()}</Banner>}
            {isToldByChannel({ channel }) && <Banner icon={BellOff}>{m.channel_tells_customers()}</Banner>}
            <OptInChoice orderId={order.id} version={order.version} />
            {messages.length > 0 && (
              <ol className="grid gap-3">
                {messages.map((message) => (
                  <MessageRow key={message.id} message={message} />
                ))}
              </ol>
            )}
            {unverified && <p className="text-muted">{m.msg_none_unverified()}</p>}
            {!unverified && messages.length === 0 && <p className="text-muted">{m.msg_none()}</p>}
            {messages.some(({ fate }) => fate === "test") && (
              <p className="text-muted text-xs">{m.msg_test_mode_note()}</p>
            )}
          </>
        )}
      </Loaded>
    </Section>
  );
}
