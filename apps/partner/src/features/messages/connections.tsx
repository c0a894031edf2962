import { type Channel, channelLabels, channels } from "@hamper/domain/messages/channels";
import type { MessagingStatus } from "@hamper/domain/messages/message";
import { messageTroubles } from "@hamper/domain/messages/message-troubles";
import { m } from "@hamper/messages";
import { type ReactNode, useState } from "react";
import { Badge } from "../../components/badge.tsx";
import { Banner } from "../../components/banner.tsx";
import { Button } from "../../components/button.tsx";
import { Section } from "../../components/section.tsx";
import { channelIcons } from "./message-row.tsx";
import { TestDialog } from "./test-dialog.tsx";

const descriptions: Record<Channel, () => string> = {
  email: m.msg_settings_email_about,
  sms: m.msg_settings_sms_about,
  whatsapp: m.msg_settings_whatsapp_about,
};

export function Connections({ connected, trial }: MessagingStatus): ReactNode {
  const [testing, setTesting] = useState<Channel>();
  const absent = trial ? m.msg_status_test() : m.msg_settings_not_connected();
  return (
    <Section title={m.msg_settings_channels()}>
      <ul className="grid grid-cols-1 gap-3">
        {channels.map((channel) => {
          const Icon = channelIcons[channel];
          const label = channelLabels[channel]();
          const isConnected = connected.includes(channel);
          return (
            <li key={channel} className="flex items-start gap-3">
              <Icon className="mt-0.5 text-muted" />
              <div className="min-w-0 flex-1">
                <p className="flex items-center gap-2 font-medium">
                  {label}
                  <Badge tone={isConnected ? "success" : "neutral"}>
                    {isConnected ? m.msg_settings_connected() : absent}
                  </Badge>
                </p>
                <p className="text-muted text-xs">{descriptions[channel]()}</p>
              </div>
              {isConnected && (
                <Button
                  size="sm"
                  aria-label={m.msg_test_send_by({ channel: label })}
                  onClick={() => setTesting(channel)}
                >
                  {m.msg_test_send()}
                </Button>
              )}
            </li>
          );
        })}
      </ul>
      {trial && connected.some((channel) => channel !== "sms") && (
        <Banner tone="warning">{messageTroubles.no_public_url()}</Banner>
      )}
      {connected.length < channels.length && <Banner>{m.msg_settings_how_to_connect()}</Banner>}
      {testing && <TestDialog channel={testing} onClose={() => setTesting(undefined)} />}
    </Section>
  );
}
