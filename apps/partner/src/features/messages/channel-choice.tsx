import { type Channel, channelLabels, channels, channelsFor } from "@hamper/domain/messages/channels";
import { messageKindLabels, type OrderMessageKind, orderMessageKinds } from "@hamper/domain/messages/kinds";
import { m } from "@hamper/messages";
import type { ReactNode } from "react";
import { Checkbox } from "../../components/checkbox.tsx";
import { Section } from "../../components/section.tsx";
import type { SettingsFields } from "../../components/settings/partner-settings-form.tsx";

export function ChannelChoice({ values: { messageChannels }, set }: SettingsFields): ReactNode {
  function toggle(kind: OrderMessageKind, channel: Channel): void {
    const chosen = channelsFor(messageChannels, kind);
    const next = channels.filter((other) => chosen.includes(other) !== (other === channel));
    set("messageChannels", { ...messageChannels, [kind]: next });
  }

  return (
    <Section title={m.msg_settings_choice()}>
      <table className="w-full">
        <thead className="text-muted text-xs">
          <tr>
            <th className="pb-2 text-start font-medium">{m.msg_settings_message()}</th>
            {channels.map((channel) => (
              <th key={channel} className="w-14 pb-2 font-medium sm:w-24">
                {channelLabels[channel]()}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {orderMessageKinds.map((kind) => (
            <tr key={kind} className="border-t">
              <th scope="row" className="py-2 text-start font-normal">
                {messageKindLabels[kind]()}
              </th>
              {channels.map((channel) => (
                <td key={channel} className="*:justify-center *:py-2">
                  <Checkbox
                    hideLabel
                    label={m.msg_settings_cell({
                      message: messageKindLabels[kind](),
                      channel: channelLabels[channel](),
                    })}
                    checked={channelsFor(messageChannels, kind).includes(channel)}
                    onChange={() => toggle(kind, channel)}
                  />
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
      <p className="text-muted text-xs">{m.msg_settings_documents()}</p>
    </Section>
  );
}
