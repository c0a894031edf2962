import { m } from "@hamper/messages";
import { useQuery } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { ChannelsCard } from "../../components/channels/channels-card.tsx";
import { OrderLink } from "../../components/orders/order-link.tsx";
import { Page } from "../../components/page.tsx";
import { Section } from "../../components/section.tsx";
import { PartnerSettingsForm } from "../../components/settings/partner-settings-form.tsx";
import { Loaded } from "../../components/states.tsx";
import { ChannelChoice } from "./channel-choice.tsx";
import { Connections } from "./connections.tsx";
import { MessageRow } from "./message-row.tsx";
import { messagingQuery } from "./queries.ts";

export function MessagesPage(): ReactNode {
  return (
    <Page narrow title={m.msg_title()} description={m.msg_settings_about()}>
      <Loaded query={useQuery(messagingQuery)}>
        {(status) => (
          <>
            <div className="card">
              <Connections {...status} />
            </div>
            <PartnerSettingsForm>{(fields) => <ChannelChoice {...fields} />}</PartnerSettingsForm>
            <ChannelsCard />
            {status.undelivered.length > 0 && (
              <div className="card">
                <Section title={m.msg_settings_problems()}>
                  <ol className="grid gap-3">
                    {status.undelivered.map((message) => (
                      <MessageRow key={message.id} message={message}>
                        {message.order && (
                          <OrderLink order={{ id: message.order.id, ref_no: message.order.reference }} />
                        )}
                      </MessageRow>
                    ))}
                  </ol>
                </Section>
              </div>
            )}
          </>
        )}
      </Loaded>
    </Page>
  );
}
